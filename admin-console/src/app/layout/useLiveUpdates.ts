import { type Query, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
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

/** Reloads what is on screen when anything has changed. A hidden tab does not ask. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();
  const shown = useRef<string>(undefined);
  useQuery({
    queryKey: ['changes'],
    async queryFn() {
      const { marker } = await api.get('/api/admin/changes').catch((error: unknown) => {
        // Other reads may have failed too, so all are repeated once the server answers again.
        shown.current = '';
        throw error;
      });
      shown.current ??= marker;
      if (marker !== shown.current && !areUpdatesHeld() && queryClient.isMutating() === 0) {
        shown.current = marker;
        // Awaited, so that a slow reload is never restarted by the next.
        await queryClient.invalidateQueries({ predicate: isLive });
      }
      return null;
    },
    refetchInterval: ({ state }) => statusOf(state.error) !== 401 && POLL,
    gcTime: 0,
  });
}
