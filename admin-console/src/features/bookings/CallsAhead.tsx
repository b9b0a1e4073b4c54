import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useRecords } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { formatAppointment } from '../../ui/time';

const SHOWN = 5;

/** The calls that deleting these leads would cancel. */
export function CallsAhead({ leadIds }: { leadIds: number[] }) {
  const [startsSince] = useState(() => new Date().toISOString());
  const {
    data = [],
    total = 0,
    error,
    refetch,
  } = useRecords('bookings', {
    filter: { leadId: leadIds, status: 'booked', startsSince },
    pagination: { page: 1, perPage: SHOWN },
    sort: { field: 'startsAt', order: 'ASC' },
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (total === 0) return null;
  return (
    <Notice severity="warning">
      <strong>This cancels {count(total, 'call')}.</strong> Both sides are emailed a cancellation.
      <Box component="ul" sx={{ m: 0, mt: 0.5, pl: 2.5 }}>
        {data.map(({ id, fullName, startsAt }) => (
          <li key={id}>
            {fullName}, {formatAppointment(startsAt)}
          </li>
        ))}
        {total > data.length && <li>And {total - data.length} more</li>}
      </Box>
    </Notice>
  );
}
