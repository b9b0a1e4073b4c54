import type { ChosenDeletedDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useRestore } from '../../ui/bin/useRestore';

interface Props {
  chosen: ChosenDeletedDto;
  noun: string;
  onDone: () => void;
  children: string;
}

export function RestoreChosenButton({ chosen, noun, onDone, children }: Props) {
  const restore = useRestore(
    () => api.post('/api/admin/deleted-records/bulk-restore', { body: chosen }),
    { nameOf: (restored) => count(restored, noun), onDone },
  );
  return (
    <Button size="small" disabled={restore.isPending} onClick={() => restore.mutate()}>
      {restore.isPending ? 'Restoring...' : children}
    </Button>
  );
}
