import { Stack } from '@mui/material';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { NightlyPanel } from './NightlyPanel';
import { NoStorePanel, StorePanel } from './StorePanel';
import { useBackups } from './useBackups';

export function Backups() {
  // Backups are made in another process, whose writes do not reload the console.
  const { data, error, refetch } = useBackups(10_000);
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  return (
    <Stack spacing={2} sx={{ overflowWrap: 'anywhere' }}>
      {data.store ? <StorePanel store={data.store} /> : <NoStorePanel />}
      <NightlyPanel {...data} />
    </Stack>
  );
}
