// react-admin's hooks, with the record's type taken from the name of its resource.
import { useDataProvider, useGetList, useGetOne, useInfiniteGetList } from 'react-admin';
import type { CreateBodyOf, RecordOf, Resource, Settings, UpdateBodyOf } from './resources';

type AfterResource<Hook extends (...all: never[]) => unknown> =
  Parameters<Hook> extends [unknown, ...infer Rest] ? Rest : never;

export const useRecords = <R extends Resource>(
  resource: R,
  ...rest: AfterResource<typeof useGetList<RecordOf<R>>>
) => useGetList<RecordOf<R>>(resource, ...rest);

export const useInfiniteRecords = <R extends Resource>(
  resource: R,
  ...rest: AfterResource<typeof useInfiniteGetList<RecordOf<R>>>
) => useInfiniteGetList<RecordOf<R>>(resource, ...rest);

export const useRecord = <R extends Resource>(
  resource: R,
  ...rest: AfterResource<typeof useGetOne<RecordOf<R>>>
) => useGetOne<RecordOf<R>>(resource, ...rest);

export const useSettings = <Id extends keyof Settings>(
  id: Id,
  options?: Parameters<typeof useGetOne<Settings[Id]>>[2],
) => useGetOne<Settings[Id]>('settings', { id }, options);

/** Single reads and writes, for an event handler. */
export function useResource<R extends Resource>(resource: R) {
  const provider = useDataProvider();
  type Saved = RecordOf<R>;
  return {
    getOne: async (id: Saved['id']) => (await provider.getOne<Saved>(resource, { id })).data,
    create: async (data: CreateBodyOf<R> & object) =>
      (await provider.create<object, Saved>(resource, { data })).data,
    update: async (record: Saved, data: UpdateBodyOf<R> & object) =>
      (await provider.update<Saved>(resource, { id: record.id, data, previousData: record })).data,
  };
}
