import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { useCan } from '../../ui/useCan';

/** What a spam wave has left to review. It is undefined when there is nothing. */
export function useSetAside() {
  const { data } = useQuery({
    queryKey: ['spam', 'summary'],
    queryFn: () => api.get('/api/admin/set-aside/summary'),
    enabled: useCan('list', 'spam'),
  });
  return data?.latestAt ? { ...data, latestAt: data.latestAt } : undefined;
}

export type SetAside = NonNullable<ReturnType<typeof useSetAside>>;
