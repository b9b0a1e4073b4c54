import { IconButton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { api } from '../../api/http';
import { Counts } from '../../ui/list/Counts';
import { useOwnerQuery } from '../../ui/list/filters/useOwnerFilter';
import { LoadFailure } from '../../ui/LoadFailure';
import { LEAD_STATUS } from '../../ui/statuses';
import { useKpisShown } from './useKpisShown';

const STAGES = ['new', 'contacted', 'booked', 'call_done', 'client'] as const;

export function KpiBanner() {
  const [isShown, setShown] = useKpisShown();
  const query = useOwnerQuery();
  const { data, error, refetch } = useQuery({
    queryKey: ['lead-counts', query],
    queryFn: () => api.get('/api/leads/counts', { query }),
    enabled: isShown,
  });
  if (!isShown) return null;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  return (
    <Counts
      label="Pipeline counts"
      counts={STAGES.map((status) => ({
        status,
        tag: LEAD_STATUS[status],
        count: data?.find((one) => one.status === status)?.count,
      }))}
      end={
        <IconButton aria-label="Dismiss the counts" onClick={() => setShown(false)}>
          <X />
        </IconButton>
      }
    />
  );
}
