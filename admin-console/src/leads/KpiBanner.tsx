import type { LeadCountDto } from '@firstday/backend/api';
import { colours, tones } from '@firstday/backend/brand';
import { Box, Button, ButtonBase, Card, IconButton, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useStore } from 'react-admin';
import { api } from '../api/http';
import { useFilter } from '../ui/list/filters';
import { LoadFailure } from '../ui/states';
import { LEAD_STATUS } from '../ui/statuses';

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

/** Each count is also the filter for its stage. */
export function KpiBanner() {
  const [isShown, setShown] = useKpisShown();
  const [chosen, choose] = useFilter('status');
  const { data, error, refetch } = useQuery({
    queryKey: ['lead-counts'],
    queryFn: () => api<LeadCountDto[]>('GET', 'leads/counts'),
    enabled: isShown,
  });
  if (!isShown) return null;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  return (
    <Card
      component="section"
      aria-label="Pipeline counts"
      sx={{ display: 'flex', alignItems: 'start', p: 0.5 }}
    >
      <Box
        sx={{
          display: 'grid',
          flex: 1,
          gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(5, 1fr)' },
          gap: 0.5,
        }}
      >
        {STAGES.map((status) => {
          const [label, tone] = LEAD_STATUS[status];
          const isChosen = chosen === status;
          return (
            <ButtonBase
              key={status}
              aria-pressed={isChosen}
              onClick={() => choose(isChosen ? undefined : status)}
              sx={{
                display: 'block',
                px: { xs: 1, sm: 1.5 },
                py: 1,
                borderRadius: 1,
                textAlign: 'left',
                bgcolor: isChosen ? tones[tone].fill : undefined,
                ':hover': { bgcolor: isChosen ? undefined : colours.paper },
              }}
            >
              <Typography
                variant="body2"
                component="span"
                sx={{
                  display: 'block',
                  color: tones[tone].ink,
                  fontWeight: 600,
                  whiteSpace: 'nowrap',
                }}
              >
                {label}{' '}
              </Typography>
              <Typography variant="h4" component="span">
                {data?.find((one) => one.status === status)?.count.toLocaleString('en-AU') ?? '–'}
              </Typography>
            </ButtonBase>
          );
        })}
      </Box>
      <IconButton aria-label="Dismiss the counts" onClick={() => setShown(false)}>
        <X />
      </IconButton>
    </Card>
  );
}
