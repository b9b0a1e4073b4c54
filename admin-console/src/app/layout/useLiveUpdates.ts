import { type Query, queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, statusOf } from '../../api/http';
import { areUpdatesHeld } from '../../ui/useHoldUpdates';

const POLL = 3_000;

/** Those that are costly, that poll by themselves, or that must stay still under the arrow keys. */
const LEFT_ALONE = ['auth', 'changes', 'delivery', 'import', 'reports', 'search'];

const isLive = ({ queryKey: [name], observers }: Query) =>
  !LEFT_ALONE.includes(String(name)) &&
  observers.every(
    ({ options }) => options.staleTime !== Infinity && options.refetchOnWindowFocus !== false,
  );

let shown: string | undefined;

export const changesQuery = queryOptions({
  queryKey: ['changes'],
  async queryFn({ client }) {
    const { marker } = await api.get('/api/admin/changes').catch((error: unknown) => {
      // Other reads may have failed too, so all are repeated once the server answers again.
      shown = statusOf(error) === 401 ? undefined : '';
      throw error;
    });
    shown ??= marker;
    if (marker !== shown && !areUpdatesHeld() && client.isMutating() === 0) {
      shown = marker;
      // Awaited, so that a slow reload is never restarted by the next.
      await client.invalidateQueries({ predicate: isLive });
    }
    return null;
  },
  refetchInterval: ({ state }) => statusOf(state.error) !== 401 && POLL,
  gcTime: 0,
  // Or each poll would redraw the layout.
  notifyOnChangeProps: [],
});

/** Reloads what is on screen when anything has changed. A hidden tab does not ask. */
export function useLiveUpdates(): void {
  useQuery(changesQuery);
  // The next sign-in loads everything afresh.
  useEffect(() => () => void (shown = undefined), []);
}
