import type { BinKind } from '@firstday/backend/bin';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { RESOURCE_OF } from './kinds';
import { OpenButton } from './OpenButton';
import { useRestore } from './useRestore';

interface UndoButtonProps {
  kind: BinKind;
  ids?: number[];
  /** In place of `ids`, for more records than one request can name. */
  batchId?: number;
  /** That of a single record. */
  name?: string;
}

/** For the toast that follows a deletion. */
export function UndoButton({ kind, ids = [], batchId, name }: UndoButtonProps) {
  const undo = useRestore(
    () =>
      batchId
        ? api.post('/api/admin/deleted-records/bulk-restore', { body: { batchId } })
        : api.post(`${API_PATHS[RESOURCE_OF[kind]]}/bulk-restore`, { body: { ids } }),
    {
      nameOf: (restored) => name ?? count(restored, kind),
      link: name && ids[0] && <OpenButton kind={kind} id={ids[0]} />,
    },
  );
  return (
    <Button size="small" sx={{ mt: 1 }} disabled={undo.isPending} onClick={() => undo.mutate()}>
      {undo.isPending ? 'Restoring...' : 'Undo'}
    </Button>
  );
}
