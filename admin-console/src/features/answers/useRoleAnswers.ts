import { MINUTE } from '@firstday/backend/dates';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);

export const useRoleAnswers = (id: number) =>
  useQuery({
    queryKey: ['role-answers', id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/answers', { path: { id } }),
    refetchInterval: MINUTE,
  }).data;
