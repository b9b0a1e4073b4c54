import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useGoLiveTasks = () =>
  useQuery({ queryKey: ['go-live'], queryFn: () => api.get('/api/admin/go-live') });
