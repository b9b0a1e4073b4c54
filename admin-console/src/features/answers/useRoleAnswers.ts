import { MINUTE } from '@firstday/backend/dates';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

export const useRoleAnswers = (id: number) =>
  useQuery({
    queryKey: ['role-answers', id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/answers', { path: { id } }),
    // Emails that are due leave within moments, and should then stop showing as waiting.
    refetchInterval: ({ state: { data } }) =>
      data?.nextDueAt && Date.parse(data.nextDueAt) <= Date.now() ? 3_000 : MINUTE,
  }).data;
