// The queries that react-admin's hooks make, for filling its cache ahead of a screen.
import { queryOptions } from '@tanstack/react-query';
import type { DataProvider, GetListParams, RaRecord } from 'react-admin';

export const getOneQuery = (provider: DataProvider, resource: string, id: number | string) =>
  queryOptions({
    queryKey: [resource, 'getOne', { id: String(id) }],
    queryFn: async (): Promise<object> => (await provider.getOne<RaRecord>(resource, { id })).data,
  });

export const getListQuery = (provider: DataProvider, resource: string, params: GetListParams) =>
  queryOptions({
    queryKey: [resource, 'getList', params],
    queryFn: () => provider.getList(resource, params),
  });
