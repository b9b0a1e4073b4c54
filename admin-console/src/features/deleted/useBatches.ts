import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

export const useBatches = () =>
  useQuery({
    queryKey: ['deleted', 'batches'],
    queryFn: () => api.get('/api/admin/deleted-records/batches'),
  }).data ?? [];
