import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

/** Those of the addresses that mail has failed to reach. */
export function useBounces(all: string[]) {
  const addresses = all.join();
  const { data = [] } = useQuery({
    queryKey: ['bounces', addresses],
    queryFn: () => api.get('/api/admin/bounces', { query: { addresses } }),
    enabled: addresses !== '',
  });
  return data;
}
