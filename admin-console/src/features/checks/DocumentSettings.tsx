import type { DocumentSettingsDto } from '@firstday/backend/api';
import { RETENTION } from '@firstday/backend/checks';
import { count } from '@firstday/backend/text';
import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';
import { useBackupLife } from '../backups/useBackups';

const PATH = '/api/admin/settings/documents';

interface Values {
  days: number | 'never';
}

const CHOICES = [
  { id: 'never', name: 'Never' },
  ...[...RETENTION].map(([id, words]) => ({ id, name: `${words} after they are added` })),
];

export function DocumentSettings() {
  const backupLife = useBackupLife();
  const toast = useToast();
  const { data, error, refetch } = useQuery({
    queryKey: ['document-settings'],
    queryFn: () => api.get(PATH),
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const { identityDocumentDays, identityDocuments, updatedAt } = data;

  async function save({ days }: Values) {
    await api.put(PATH, {
      body: { identityDocumentDays: days === 'never' ? null : days, updatedAt },
    });
    toast.success('Changes saved');
  }
  return (
    <Panel title="Identity documents">
      <Stack spacing={2}>
        <SecondaryText>
          You hold {count(identityDocuments, 'identity document')}, counting visas. No other kind of
          document is removed. When one goes, the record of the check stays, the candidate’s history
          says what went, and backups hold it {backupLife}.
        </SecondaryText>
        <ActionForm<Values>
          label="Save Changes"
          failure="Failed to save settings"
          defaultValues={{ days: identityDocumentDays ?? 'never' }}
          submit={save}
        >
          <OneOfInput source="days" label="Remove identity documents" choices={CHOICES} />
          <Effect settings={data} />
        </ActionForm>
      </Stack>
    </Panel>
  );
}

function Effect({ settings }: { settings: DocumentSettingsDto }) {
  const days = useWatch<Values, 'days'>({ name: 'days' });
  const due = settings.choices.find((choice) => choice.days === days)?.due;
  if (due === undefined || days === settings.identityDocumentDays) return null;
  return (
    <Notice severity={due > 0 ? 'warning' : 'info'} role="status">
      {due > 0
        ? `Saving removes ${count(due, 'document')} straight away, for good.`
        : 'None is that old yet, so saving removes none now.'}
    </Notice>
  );
}
