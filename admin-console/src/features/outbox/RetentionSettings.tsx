import type { MailRetentionDto } from '@firstday/backend/api';
import { RESTORE_DAYS } from '@firstday/backend/bin';
import { LIMITS } from '@firstday/backend/limits';
import { MAIL_RETENTION } from '@firstday/backend/mail-retention';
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
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useToast } from '../../ui/useToast';

const PATH = '/api/admin/settings/retention';

interface Values {
  days: number | 'never';
}

const CHOICES = [
  { id: 'never', name: 'Never' },
  ...[...MAIL_RETENTION].map(([id, words]) => ({ id, name: `${words} after it is sent` })),
];

export function RetentionSettings() {
  const toast = useToast();
  const { data, error, refetch } = useQuery({
    queryKey: ['mail-retention'],
    queryFn: () => api.get(PATH),
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const { sentMailDays, updatedAt } = data;

  async function save({ days }: Values) {
    await api.put(PATH, { body: { sentMailDays: days === 'never' ? null : days, updatedAt } });
    toast.success('Changes saved');
  }
  return (
    <Stack spacing={2}>
      <Panel title="Sent email">
        <Stack spacing={2}>
          <SecondaryText>
            The Outbox holds a copy of every email. Removing the text of old ones keeps the database
            and its backups smaller. Each still shows its recipient, subject, attachment and when it
            was sent.
          </SecondaryText>
          <SecondaryText>
            Email about proposals, invoices, statements and references is always kept whole. So are
            conversations, and anything that was not sent.
          </SecondaryText>
          <ActionForm<Values>
            label="Save Changes"
            failure="Failed to save settings"
            defaultValues={{ days: sentMailDays ?? 'never' }}
            submit={save}
          >
            <OneOfInput source="days" label="Remove an email’s text" choices={CHOICES} />
            <Effect settings={data} />
          </ActionForm>
        </Stack>
      </Panel>
      <Panel title="Always removed">
        <Facts
          facts={[
            ['Finished tasks', 'At once'],
            ['Webhook logs', `After ${LIMITS.webhookLogDays} days`],
            ['Deleted records', `After ${RESTORE_DAYS} days`],
          ]}
        />
      </Panel>
    </Stack>
  );
}

function Effect({ settings }: { settings: MailRetentionDto }) {
  const days = useWatch<Values, 'days'>({ name: 'days' });
  const due = settings.choices.find((choice) => choice.days === days)?.due;
  if (due === undefined) return null;
  if (days === settings.sentMailDays) {
    return due === 0 ? null : (
      <Notice severity="info" role="status">
        The text of {count(due, 'email')} is about to be removed.
      </Notice>
    );
  }
  return (
    <Notice severity="warning" role="status">
      {due > 0
        ? `Saving removes the text of ${count(due, 'email')} now, and of others as they reach that age.`
        : 'None is that old yet. The text of each will be removed as it reaches that age.'}{' '}
      This cannot be undone.
    </Notice>
  );
}
