import { useGetOne } from 'react-admin';
import type { Editable } from './useRecordEdit';

/** For a dialog that edits a row of a list: the record stays current after it has left the list. */
export function useLatest<T extends Editable | undefined>(resource: string, record: T): T {
  const { data } = useGetOne<Editable>(resource, { id: record?.id }, { enabled: Boolean(record) });
  return data && record && data.updatedAt > record.updatedAt ? (data as T) : record;
}
