import { useDataProvider, useResourceContext } from 'react-admin';
import { useAction } from '../useAction';

export interface Editable {
  id: number;
  updatedAt: string;
}

/** Changes a field or two of a record on the spot, unless someone else has edited it since. */
export function useRecordEdit<T extends Editable>(
  record: T,
  outcomes: Parameters<typeof useAction<T>>[1],
  resourceName?: string,
) {
  const dataProvider = useDataProvider();
  const resource = useResourceContext({ resource: resourceName }) ?? '';
  return useAction(async (changes: Partial<T>) => {
    const data = { ...changes, updatedAt: record.updatedAt };
    return (await dataProvider.update<T>(resource, { id: record.id, data, previousData: record }))
      .data;
  }, outcomes);
}
