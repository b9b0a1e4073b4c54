import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useChecks = (candidateId: number) =>
  useQuery({
    queryKey: ['checks', candidateId],
    queryFn: () => api.get('/api/admin/candidates/{id}/checks', { path: { id: candidateId } }),
  });
