import { use } from 'react';
import { useResourceContext } from 'react-admin';
import { useParams } from 'react-router-dom';
import { useRecords } from '../../api/records';
import { InPanel } from '../panel/usePanel';
import { binKindOf } from './kinds';

/** Looks in the bin for the record in the address or the panel, if that was not found. */
export function useDeletedEntry(isMissing: boolean) {
  const kind = binKindOf(useResourceContext());
  const params = useParams();
  const id = String(use(InPanel)?.id ?? params.id);
  const enabled = isMissing && kind !== undefined && /^[1-9]\d{0,8}$/.test(id);
  const filter = { kind, recordId: Number(id) };
  const { data, isPending } = useRecords('deleted', { filter }, { enabled });
  return { entry: enabled ? data?.[0] : undefined, isLooking: enabled && isPending };
}
