import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../../api/http';
import { useAction } from '../../../ui/useAction';
import { type People, PERSON_PATHS } from './paths';

// The review reads every table, and the list must not change while staff are choosing from it.
const ONCE = {
  staleTime: Infinity,
  gcTime: 0,
  refetchOnReconnect: false,
  refetchInterval: false,
} as const;

/** One person's way through the review, staff's choices and the erasure. */
export function useErasure(resource: People, id: number, onDone: () => void, contact?: string) {
  const path = PERSON_PATHS[resource];
  const [progressId] = useState(() => Math.random().toString(36).slice(2));
  const [chosen, choose] = useState<string[]>();
  const who = contact ? { email: contact } : undefined;
  const options = { path: { id }, query: { ...who, progressId } };

  const found = useQuery({
    ...ONCE,
    queryKey: [resource, 'getOne', id, 'erasure', contact],
    queryFn: async () => ({
      review: await api.get(`${path}/{id}/personal-data/review`, options),
      held: await api.get(`${path}/{id}/personal-data/summary`, { path: { id }, query: who }),
    }),
  });
  const mentions = found.data?.review.nameMentions ?? [];
  const ticked = mentions
    .filter(({ key, isSuggested }) => chosen?.includes(key) ?? isSuggested)
    .map(({ key }) => key);
  const unticked = mentions.map(({ key }) => key).filter((key) => !ticked.includes(key));

  const erase = useAction(
    () =>
      api.delete(`${path}/{id}/personal-data`, {
        ...options,
        body: { eraseNameIn: ticked, keepNameIn: unticked },
      }),
    {
      failure: 'Failed to erase',
      success: 'Their data has been erased',
      deletesFrom: resource,
      onDone,
    },
  );
  const progress = useQuery({
    // `useReload` passes over this key once the record has gone.
    queryKey: [resource, 'getOne', id, 'progress', erase.isPending],
    queryFn: () => api.get('/api/admin/privacy-requests/{progressId}', { path: { progressId } }),
    enabled: found.isFetching || erase.isPending,
    refetchInterval: 500,
    gcTime: 0,
  });

  return { found, ticked, choose, erase, percent: progress.data?.percent ?? undefined };
}
