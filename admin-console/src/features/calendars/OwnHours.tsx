import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { describeHours } from './describeHours';
import { HoursDialog } from './HoursDialog';

export function OwnHours() {
  const { data, error, refetch } = useQuery({
    queryKey: ['own-hours'],
    queryFn: () => api.get('/api/admin/profile/hours'),
  });
  return (
    <Panel title="When you can be booked">
      {error && <LoadFailure error={error} retry={refetch} />}
      {data && (
        <>
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', fontWeight: 600 }}>
            {describeHours(data.hours).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </Box>
          <Typography color="textSecondary" sx={{ mt: 0.5, mb: 1.5 }}>
            {!data.hasOwnHours && 'These are the agency’s hours. '}
            {data.takesSalesCalls
              ? 'You take sales calls and phone screens.'
              : 'You take phone screens, and no sales calls.'}
          </Typography>
          <DialogButton dialog={(close) => <HoursDialog saved={data} onClose={close} />}>
            Change your hours
          </DialogButton>
        </>
      )}
    </Panel>
  );
}
