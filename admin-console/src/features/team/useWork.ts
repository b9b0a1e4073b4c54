import type { AccessLevel } from '@firstday/backend/permissions';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';

/** What a member could not carry on with at a level, or all that they hold with none. */
export const useWork = (id: number, role?: AccessLevel) =>
  useQuery({
    queryKey: ['staff-work', id, role],
    queryFn: () => api.get('/api/admin/staff/{id}/work', { path: { id }, query: { role } }),
  });
