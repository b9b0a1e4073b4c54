import { count } from '@firstday/backend/text';
import { useEffect, useState } from 'react';
import { useMutation } from '@tanstack/react-query';
import { api, messageOf } from '../../api/http';
import { useReload } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';

const UNDO_FOR = 10_000;

interface Change {
  /** Their ids, or a filter that they match. */
  alerts: number[] | object;
  isDismissed: boolean;
  isUndo?: boolean;
}

export type Dismissal = ReturnType<typeof useDismissal>;

/** Dismisses and restores alerts. Not `useAction`, which would drop a click while the last is saving. */
export function useDismissal() {
  const toast = useToast();
  const reload = useReload();
  const [last, setLast] = useState<{ ids: number[]; isDismissed: boolean }>();
  useEffect(() => {
    const timer = setTimeout(() => setLast(undefined), UNDO_FOR);
    return () => clearTimeout(timer);
  }, [last]);

  const { mutate } = useMutation({
    async mutationFn({ alerts, isDismissed }: Change) {
      const { ids } = Array.isArray(alerts)
        ? { ids: alerts as number[] }
        : await api.get('/api/alerts/ids', { query: { filter: JSON.stringify(alerts) } });
      if (ids.length === 0) return [];
      const { changed } = await api.post('/api/alerts/bulk-edit', { body: { ids, isDismissed } });
      return changed.map(({ id }) => id);
    },
    onSuccess(ids, { isDismissed, isUndo }) {
      if (isUndo) toast.success(outcomeOf(ids, isDismissed));
      else if (ids.length > 0) setLast({ ids, isDismissed });
    },
    onError: (error) => toast.failure('Failed to update alerts', messageOf(error)),
    onSettled: () => reload(),
  });

  return {
    set: (alerts: Change['alerts'], isDismissed: boolean) => mutate({ alerts, isDismissed }),
    /** What was last done, while it can be undone. */
    done: last && outcomeOf(last.ids, last.isDismissed),
    undo: () => {
      if (last) mutate({ alerts: last.ids, isDismissed: !last.isDismissed, isUndo: true });
      setLast(undefined);
    },
  };
}

const outcomeOf = (ids: number[], isDismissed: boolean) =>
  `${count(ids.length, 'alert')} ${isDismissed ? 'dismissed' : 'restored'}`;
