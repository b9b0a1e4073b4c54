import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { useCan } from '../../ui/useCan';

export const useGoLiveTasks = () =>
  useQuery({
    queryKey: ['go-live'],
    queryFn: () => api.get('/api/admin/go-live'),
    enabled: useCan('list', 'settings'),
  });
