import type { DeliveryDto } from '@firstday/backend/api';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '../../api/http';

/** The queries that carry a message's state. */
const READERS: unknown[] = [
  'activity',
  'conversations',
  'invoices',
  'leads',
  'messages',
  'outbox',
  'outbox-summary',
  'proposals',
  'today',
];

const isLeaving = ({ status, lastError }: Pick<DeliveryDto, 'status' | 'lastError'>) =>
  status === 'sending' || (status === 'queued' && lastError === null);

/** Reloads the screen once an attempt that is under way has ended, so its sender sees how. */
export function useFollowDelivery(mail: DeliveryDto) {
  const queryClient = useQueryClient();
  const { data, isError, dataUpdatedAt } = useQuery({
    queryKey: ['delivery', mail.id],
    queryFn: () => api.get('/api/admin/outbox/{id}', { path: { id: mail.id } }),
    enabled: isLeaving(mail),
    refetchInterval: 1_500,
    gcTime: 0,
  });
  const hasEnded = isLeaving(mail) && (isError || (data !== undefined && !isLeaving(data)));
  useEffect(() => {
    if (!hasEnded) return;
    void queryClient.invalidateQueries(
      {
        predicate: ({ queryKey }) => READERS.includes(queryKey[0]) || queryKey.at(-1) === 'checks',
      },
      { cancelRefetch: false },
    );
  }, [hasEnded, dataUpdatedAt, queryClient]);
}
