import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { LoadFailure } from '../../ui/LoadFailure';
import { useOutboxSummary } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { formatAppointment } from '../../ui/time';
import { interviewsAhead, type Scope, within } from './cancellations';

const SHOWN = 8;

/** For a dialog, to show the interviews that confirming it cancels. */
export function InterviewsToCancel(scope: Scope) {
  const { data = [], error, refetch } = useQuery(interviewsAhead(scope));
  const isHeld = useOutboxSummary()?.hasMailServer === false;
  const interviews = within(scope, data);
  const isOneRole = 'jobRoleId' in scope.of || 'matchId' in scope.of;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (interviews.length === 0) return null;
  return (
    <Notice severity="warning">
      <strong>This cancels {count(interviews.length, 'interview')}.</strong>
      <Box component="ul" sx={{ my: 0.75, pl: 2.5, display: 'grid', gap: 0.5 }}>
        {interviews.slice(0, SHOWN).map((one) => (
          <li key={one.id}>
            {one.candidateName}
            {!isOneRole && ` for ${one.roleTitle} at ${one.clientName}`}
            <div>{one.startsAt ? formatAppointment(one.startsAt) : 'Not yet confirmed'}</div>
            {one.startsAt && !one.candidateEmail && 'They have no email, so tell them yourself.'}
          </li>
        ))}
        {interviews.length > SHOWN && <li>And {interviews.length - SHOWN} more</li>}
      </Box>
      {!interviews.some(({ startsAt }) => startsAt)
        ? 'Nobody is emailed.'
        : isHeld
          ? 'No mail server is set, so the cancellations will wait in the Outbox.'
          : 'Whoever was invited gets an email that takes it out of their calendar.'}
    </Notice>
  );
}
