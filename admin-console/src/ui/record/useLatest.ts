import { useRecord } from '../../api/records';
import type { Resource, RecordOf } from '../../api/resources';
import type { Editable } from './useRecordEdit';

type EditableResource = { [R in Resource]: RecordOf<R> extends Editable ? R : never }[Resource];

/** For a dialog that edits a row of a list: the record stays current after it has left the list. */
export function useLatest<
  R extends EditableResource,
  T extends (RecordOf<R> & Editable) | undefined,
>(resource: R, record: T): T {
  const { data } = useRecord<EditableResource>(
    resource,
    { id: record?.id },
    { enabled: Boolean(record) },
  );
  return data && record && data.updatedAt > record.updatedAt ? { ...record, ...data } : record;
}
