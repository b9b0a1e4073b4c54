import type { ChasingDto, InvoiceDto } from '@firstday/backend/api';
import { Box, Button, Link } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { formatAppointment, formatDate, formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { useCan } from '../../ui/useCan';
import { DeliveryTag } from '../outbox/DeliveryTag';

function outlookOf({ state, nextAt, pausedAt, reminders }: ChasingDto): string {
  if (nextAt)
    return Date.parse(nextAt) <= Date.now()
      ? 'The next goes within a minute.'
      : `The next is due on ${formatAppointment(nextAt)}.`;
  if (state === 'paused' && pausedAt) return `Paused since ${formatDate(pausedAt)}.`;
  if (state === 'clearing') return 'None goes while a bank debit is on its way.';
  if (state === 'no_address') return 'None can go until the client has a working billing email.';
  if (state === 'nothing_owing') return 'Nothing is owing, so no more will go.';
  return reminders.length > 0 ? 'No more are scheduled.' : 'None is scheduled.';
}

export function RemindersPanel({ invoice: { id, number, balanceCents } }: { invoice: InvoiceDto }) {
  const path = { id };
  const { data, error, refetch } = useQuery({
    queryKey: ['invoices', 'reminders', id],
    queryFn: () => api.get('/api/admin/invoices/{id}/reminders', { path }),
  });
  const canSchedule = useCan('edit', 'settings');
  const change = useAction(
    (what: 'pause' | 'resume') => api.post(`/api/admin/invoices/{id}/reminders/${what}`, { path }),
    {
      failure: 'Failed to change the reminders',
      success: ({ pausedAt }) => `Reminders of ${number} ${pausedAt ? 'paused' : 'resumed'}`,
    },
  );
  if (!data) return error && <LoadFailure error={error} retry={refetch} />;
  if (balanceCents <= 0 && data.reminders.length === 0) return null;
  const isPaused = data.pausedAt !== null;
  const toggle = balanceCents > 0 && (
    <Button
      size="small"
      aria-label={`${isPaused ? 'Resume' : 'Pause'} reminders`}
      data-command
      disabled={change.isPending}
      onClick={() => change.mutate(isPaused ? 'resume' : 'pause')}
    >
      {isPaused ? <Play /> : <Pause />} {isPaused ? 'Resume' : 'Pause'}
    </Button>
  );
  return (
    <Panel title="Reminders" action={toggle}>
      {outlookOf(data)}{' '}
      {canSchedule && data.state === 'no_steps_left' && (
        <Link component={RouterLink} to="/settings?tab=reminders" underline="always">
          Change the schedule
        </Link>
      )}
      {data.reminders.toReversed().map((mail) => (
        <Box key={mail.id} sx={{ mt: 1, pt: 1, borderTop: hairline, overflowWrap: 'anywhere' }}>
          <Row sx={{ justifyContent: 'space-between' }}>
            {formatDateTime(mail.sentAt ?? mail.createdAt)}
            <DeliveryTag mail={mail} />
          </Row>
          <SecondaryText>
            “{mail.subjectLine}”, to {mail.recipient}
          </SecondaryText>
        </Box>
      ))}
    </Panel>
  );
}
