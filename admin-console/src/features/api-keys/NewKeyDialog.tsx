import type { CreateApiKeyDto, NewApiKeyDto } from '@firstday/backend/api';
import { Stack } from '@mui/material';
import { useState } from 'react';
import { api } from '../../api/http';
import { CodeBlock } from '../../ui/CodeBlock';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { SecretDialog } from '../../ui/SecretDialog';
import { AccessLevelInput } from '../team/AccessLevelInput';

const IS_NAMED = requiredText('Name is required');

export function NewKeyDialog({ onClose }: { onClose: () => void }) {
  const [made, setMade] = useState<NewApiKeyDto>();
  if (made) {
    return (
      <SecretDialog title="Your new API key" noun="Key" secret={made.key} onClose={onClose}>
        <Stack spacing={1}>
          <span>Send it with each request, like this:</span>
          <CodeBlock>
            {`curl ${location.origin}/api/admin/client-companies \\\n  -H "Authorization: Bearer ${made.prefix}…"`}
          </CodeBlock>
        </Stack>
      </SecretDialog>
    );
  }
  return (
    <FormDialog<CreateApiKeyDto>
      title="Make an API key"
      intro="It works until it is revoked, or until you are no longer an active admin."
      defaultValues={{ role: 'recruiter' }}
      label="Make key"
      failure="Failed to make the key"
      submit={async (body) => setMade(await api.post('/api/admin/api-keys', { body }))}
      onClose={onClose}
    >
      <Input
        source="name"
        label="Name"
        helperText="The program that will use it. History shows this name."
        validate={IS_NAMED}
        autoComplete="off"
        autoFocus
      />
      <AccessLevelInput admin="Everything but accounts, keys, webhooks and bank details." />
    </FormDialog>
  );
}
