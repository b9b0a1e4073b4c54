import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useSignInOptions = (token = '') =>
  useQuery({
    queryKey: ['auth', 'options', token],
    queryFn: () => api.get('/api/admin/sign-in-options', { query: { token } }),
    staleTime: Infinity,
  });
