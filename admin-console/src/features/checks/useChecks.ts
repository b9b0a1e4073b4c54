import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useChecks = (candidateId: number) =>
  useQuery({
    // `useReload` passes over this key once the candidate has gone.
    queryKey: ['candidates', 'getOne', candidateId, 'checks'],
    queryFn: () => api.get('/api/admin/candidates/{id}/checks', { path: { id: candidateId } }),
  });
