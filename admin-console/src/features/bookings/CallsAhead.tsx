import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { inParts } from '../../ui/list/inParts';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { formatAppointment } from '../../ui/time';

const SHOWN = 5;

async function callsAhead(leadIds: number[]) {
  const ahead = { status: 'booked', startsSince: new Date().toISOString() };
  const parts = await Promise.all(
    inParts(leadIds).map((leadId) =>
      api.get('/api/admin/bookings', {
        query: { filter: JSON.stringify({ ...ahead, leadId }), range: '[0,999]' },
      }),
    ),
  );
  return parts.flat().sort((a, b) => a.startsAt.localeCompare(b.startsAt));
}

/** The calls that deleting these leads would cancel. */
export function CallsAhead({ leadIds }: { leadIds: number[] }) {
  const {
    data = [],
    error,
    refetch,
  } = useQuery({
    queryKey: ['bookings', 'ahead', leadIds],
    queryFn: () => callsAhead(leadIds),
  });
  const total = data.length;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (total === 0) return null;
  return (
    <Notice severity="warning">
      <strong>This cancels {count(total, 'call')}.</strong> Both sides are emailed a cancellation.
      <Box component="ul" sx={{ m: 0, mt: 0.5, pl: 2.5 }}>
        {data.slice(0, SHOWN).map(({ id, fullName, startsAt }) => (
          <li key={id}>
            {fullName}, {formatAppointment(startsAt)}
          </li>
        ))}
        {total > SHOWN && <li>And {total - SHOWN} more</li>}
      </Box>
    </Notice>
  );
}
