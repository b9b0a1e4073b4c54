import type { CreateWebhookDto, WebhookWithSecretDto } from '@firstday/backend/api';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { SecretDialog } from '../../ui/SecretDialog';
import { WebhookInputs } from './WebhookInputs';

export function AddWebhookDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [added, setAdded] = useState<WebhookWithSecretDto>();
  if (added) {
    const open = () => {
      onClose();
      void navigate(`/settings?tab=webhooks&webhook=${added.id}`);
    };
    return (
      <SecretDialog title="Your signing secret" noun="Secret" secret={added.secret} onClose={open}>
        With this and any Standard Webhooks library, the receiver can check that an event came from
        you.
      </SecretDialog>
    );
  }
  return (
    <FormDialog<CreateWebhookDto>
      title="Add a webhook"
      isRoomy
      isPinned
      defaultValues={{ events: [] }}
      label="Add webhook"
      failure="Failed to add the webhook"
      submit={async (body) => setAdded(await api.post('/api/admin/webhooks', { body }))}
      onClose={onClose}
    >
      <WebhookInputs />
    </FormDialog>
  );
}
