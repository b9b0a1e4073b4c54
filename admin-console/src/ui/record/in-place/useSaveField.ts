import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider, useResourceContext } from 'react-admin';
import { isStale } from '../../form/failures';
import { isSame } from '../../form/merge';
import { useReload } from '../../useAction';
import type { Editable } from '../useRecordEdit';

export type Fields = Editable & Record<string, unknown>;

/** What is typed, and what the field held when the typing began. */
export interface FieldEdit {
  base: unknown;
  value: unknown;
}

const ATTEMPTS = 3;

/**
 * Saves one field, whatever has happened to the others. If someone else has changed this one, it
 * saves nothing and returns their value.
 */
export function useSaveField(record: Fields, source: string) {
  const resource = useResourceContext() ?? '';
  const provider = useDataProvider();
  const queryClient = useQueryClient();
  const reload = useReload();
  const { id } = record;

  function show(latest: Fields) {
    queryClient.setQueryData([resource, 'getOne', { id: String(id) }], { ...record, ...latest });
    void reload();
  }

  return async ({ base, value }: FieldEdit): Promise<{ theirs: unknown } | undefined> => {
    let latest = record;
    for (let attempt = 1; ; attempt++) {
      const theirs = latest[source];
      if (!isSame(theirs, base) && !isSame(theirs, value)) {
        show(latest);
        return { theirs };
      }
      try {
        const data = { [source]: value, updatedAt: latest.updatedAt };
        show((await provider.update<Fields>(resource, { id, data, previousData: latest })).data);
        return undefined;
      } catch (error) {
        if (!isStale(error) || attempt === ATTEMPTS) throw error;
        latest = (await provider.getOne<Fields>(resource, { id })).data;
      }
    }
  };
}
