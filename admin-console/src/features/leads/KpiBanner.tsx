import type { LeadCountDto } from '@firstday/backend/api';
import { Button, IconButton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useStore } from 'react-admin';
import { api } from '../../api/http';
import { Counts } from '../../ui/list/Counts';
import { LoadFailure } from '../../ui/states';
import { LEAD_STATUS } from '../../ui/statuses';

const STAGES = ['new', 'contacted', 'booked', 'call_done', 'client'] as const;

const useKpisShown = () => useStore<boolean>('leads.kpis', true);

export function ShowKpisButton() {
  const [isShown, setShown] = useKpisShown();
  return (
    !isShown && (
      <Button variant="text" onClick={() => setShown(true)}>
        Show counts
      </Button>
    )
  );
}

export function KpiBanner() {
  const [isShown, setShown] = useKpisShown();
  const { data, error, refetch } = useQuery({
    queryKey: ['lead-counts'],
    queryFn: () => api<LeadCountDto[]>('GET', 'leads/counts'),
    enabled: isShown,
  });
  if (!isShown) return null;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  return (
    <Counts
      label="Pipeline counts"
      counts={STAGES.map((status) => ({
        status,
        look: LEAD_STATUS[status],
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
