import type { BinKind } from '@firstday/backend/bin';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { RESOURCE_OF } from './kinds';
import { OpenButton } from './OpenButton';
import { useRestore } from './useRestore';

/** For the toast that follows a deletion. `name` is that of a single record. */
export function UndoButton({ kind, ids, name }: { kind: BinKind; ids: number[]; name?: string }) {
  const undo = useRestore(
    () => api.post(`${API_PATHS[RESOURCE_OF[kind]]}/bulk-restore`, { body: { ids } }),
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
