import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useRestore } from '../../ui/bin/useRestore';

/** For the toast that follows clearing. A wave may have more leads than one request can name. */
export function UndoClearButton({ batchId }: { batchId: number }) {
  const undo = useRestore(
    () => api.post('/api/admin/deleted-records/bulk-restore', { body: { batchId } }),
    { nameOf: (restored) => count(restored, 'lead') },
  );
  return (
    <Button size="small" sx={{ mt: 1 }} disabled={undo.isPending} onClick={() => undo.mutate()}>
      {undo.isPending ? 'Restoring...' : 'Undo'}
    </Button>
  );
}
