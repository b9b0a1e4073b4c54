import { useLayoutEffect, useRef } from 'react';

/** Long enough to notice that the screen has changed by itself. */
const REACTION = 700;

/** Says whether the person on screen was already there when a key or button was pressed. */
export function useSeen(shownId: number | null | undefined) {
  const since = useRef(0);
  useLayoutEffect(() => {
    since.current = Math.max(since.current, performance.now());
  }, [shownId]);
  return {
    // A press can wait its turn while the page is busy, so it goes by the press's own time.
    wasSeen: ({ timeStamp }: { timeStamp: number }) => timeStamp >= since.current,
    startle: () => void (since.current = performance.now() + REACTION),
  };
}
