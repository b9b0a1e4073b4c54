import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

/** The connection's health is not among the live updates, so these ask again by themselves. */
const EVERY = 10_000;

export const useXeroConnection = () =>
  useQuery({
    queryKey: ['xero', 'connection'],
    queryFn: () => api.get('/api/admin/xero/connection'),
    refetchInterval: ({ state: { data } }) => data?.state !== 'disconnected' && EVERY,
  });

export const useXeroOverview = () =>
  useQuery({
    queryKey: ['xero', 'overview'],
    queryFn: () => api.get('/api/admin/xero/overview'),
  });

export const useXeroStanding = (id: number) =>
  useQuery({
    queryKey: ['xero', 'invoice', id],
    queryFn: () => api.get('/api/admin/invoices/{id}/xero', { path: { id } }),
    refetchInterval: ({ state: { data } }) => data?.state === 'waiting' && EVERY,
  });

export const useSyncNow = () =>
  useAction(() => api.post('/api/admin/xero/sync'), {
    failure: 'Failed to sync with Xero',
    success: 'Syncing with Xero',
  });
