import type { ProposalDto } from '@firstday/backend/api';
import { Box, FormControlLabel, Switch } from '@mui/material';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { useRecordEdit } from '../../ui/record/useRecordEdit';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { Delivery } from '../outbox/Delivery';

function remindersOf({
  sendsReminders,
  nextReminderAt,
  remindersGoTo,
  isUnreachable,
  status,
}: ProposalDto) {
  if (!sendsReminders) return 'The client will not be reminded.';
  if (isUnreachable) return `None is planned, as mail did not reach ${remindersGoTo ?? ''}.`;
  if (nextReminderAt)
    return `The next goes to ${remindersGoTo ?? ''} on ${formatDateTime(nextReminderAt)}.`;
  return status === 'sent' && remindersGoTo
    ? 'No more are due.'
    : 'Once it is emailed: 3 days after sending, and 3 days before it expires.';
}

export function RemindersPanel({ proposal }: { proposal: ProposalDto }) {
  const edit = useRecordEdit(proposal, {
    failure: 'Failed to change reminders',
    success: ({ sendsReminders }) => `Reminders turned ${sendsReminders ? 'on' : 'off'}`,
  });
  return (
    <Panel title="Reminders">
      <FormControlLabel
        label="Remind the client automatically"
        control={
          <Switch
            checked={proposal.sendsReminders}
            onChange={(_, sendsReminders) => edit.isPending || edit.mutate({ sendsReminders })}
          />
        }
      />
      <SecondaryText>{remindersOf(proposal)}</SecondaryText>
      {proposal.reminder && (
        <Box sx={{ mt: 1.5 }}>
          <Facts facts={[['Last reminder', <Delivery mail={proposal.reminder} />]]} />
        </Box>
      )}
    </Panel>
  );
}
