import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useBrief = (id: number) =>
  useQuery({
    queryKey: ['brief', id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/brief', { path: { id } }),
  });
