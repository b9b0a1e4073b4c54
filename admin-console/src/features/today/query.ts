import { MINUTE } from '@firstday/backend/dates';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../api/http';

export const todayQuery = queryOptions({
  queryKey: ['today'],
  queryFn: () => api.get('/api/admin/today', { query: { scope: 'saved' } }),
  refetchInterval: MINUTE / 2,
  // So that what was asked for as the console started is not asked for again as it is drawn.
  staleTime: 2_000,
  refetchOnWindowFocus: 'always',
});
