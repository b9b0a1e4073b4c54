import { useEffect } from 'react';
import { api } from '../api';

// Not `scroll`: a script that scrolls the page raises that too, and it looks genuine.
const INPUTS = ['wheel', 'touchstart', 'pointerdown', 'keydown'];
const REPORT_EVERY = 15;
const AWAY_AFTER = 60_000;

/**
 * Reports the seconds for which the page is in view and in use. Nothing is sent before real input,
 * so a mail scanner that runs the page's scripts confirms no view.
 */
export function useReading(token: string, isCounted: boolean) {
  useEffect(() => {
    if (!isCounted) return;
    let usedAt = Date.now();
    let seconds = 0;
    let isPerson = false;

    function report() {
      // A reading that goes uncounted is no concern of the reader's.
      api
        .post('/api/proposals/{id}/track/reading', {
          path: { id: token },
          body: { seconds },
          keepalive: true,
        })
        .catch(() => undefined);
      seconds = 0;
    }
    function onInput({ isTrusted }: Event) {
      if (!isTrusted) return;
      usedAt = Date.now();
      if (!isPerson) report();
      isPerson = true;
    }
    function onLeave() {
      if (isPerson && seconds > 0) report();
    }
    const timer = setInterval(() => {
      if (!document.hidden && Date.now() - usedAt < AWAY_AFTER) seconds++;
      if (isPerson && seconds >= REPORT_EVERY) report();
    }, 1_000);

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true, capture: true };
    for (const input of INPUTS) addEventListener(input, onInput, options);
    for (const leaving of ['visibilitychange', 'pagehide'])
      addEventListener(leaving, onLeave, options);
    return () => {
      listening.abort();
      clearInterval(timer);
      onLeave();
    };
  }, [token, isCounted]);
}
