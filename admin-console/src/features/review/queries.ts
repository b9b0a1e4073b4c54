import type { Stage } from '@firstday/backend/pipeline';
import { queryOptions, skipToken } from '@tanstack/react-query';
import { api } from '../../api/http';
import type { Sort } from './run';

export const REFRESH = 15_000;

export const reviewQuery = (id: number | null | undefined) =>
  queryOptions({
    queryKey: ['review', id],
    queryFn: id
      ? () => api.get('/api/admin/applications/{id}/review', { path: { id } })
      : skipToken,
    staleTime: REFRESH / 3,
  });

export function queueQuery(roleId: number, stage: Stage, sort: Sort) {
  const query = {
    filter: JSON.stringify({ stage }),
    sort: JSON.stringify([sort.field, sort.order]),
  };
  return queryOptions({
    queryKey: ['review-queue', roleId, stage, sort],
    async queryFn() {
      const rows = await api.get('/api/admin/job-roles/{id}/queue', {
        path: { id: roleId },
        query,
      });
      return rows.map(({ id }) => id);
    },
    staleTime: REFRESH / 3,
  });
}
