import type { DeletedRecordDto } from '@firstday/backend/api';
import { useMatch } from 'react-router-dom';
import { api } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { RESOURCE_OF } from './kinds';
import { OpenButton } from './OpenButton';
import { useRestore } from './useRestore';

export function useRestoreEntry(
  { kind, recordId: id, name }: DeletedRecordDto,
  { merge, onDone }: { merge?: boolean; onDone?: () => void } = {},
) {
  const resource = RESOURCE_OF[kind];
  const isOnItsPage = useMatch(`/${resource}/${id}/*`) !== null;
  return useRestore(
    () => api.post(`${API_PATHS[resource]}/{id}/restore`, { path: { id }, body: { merge } }),
    { nameOf: () => name, link: !isOnItsPage && <OpenButton kind={kind} id={id} />, onDone },
  );
}
