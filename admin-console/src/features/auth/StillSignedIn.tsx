import { useEffect, useState } from 'react';
import { Notice } from '../../ui/Notice';
import { endSession, pendingSignOut } from './sign-out';

const RETRY_EVERY = 5_000;

/** Says that a sign-out did not reach the server, and keeps trying until it does. */
export function StillSignedIn() {
  const [state, setState] = useState(() => (pendingSignOut.exists() ? 'pending' : 'none'));
  useEffect(() => {
    if (state !== 'pending') return;
    async function retry() {
      // Another tab may have finished it, or signed in afresh.
      if (!pendingSignOut.exists()) setState('none');
      else if (await endSession()) setState('done');
    }
    const onChance = () => void retry();
    onChance();
    const timer = setInterval(onChance, RETRY_EVERY);
    addEventListener('online', onChance);
    return () => {
      clearInterval(timer);
      removeEventListener('online', onChance);
    };
  }, [state]);

  if (state === 'none') return null;
  return state === 'done' ? (
    <Notice severity="info">You are now signed out.</Notice>
  ) : (
    <Notice severity="error">
      You are not signed out yet, as the server could not be reached. Leave this page open and it
      will keep trying. Otherwise the session ends after 15 idle minutes.
    </Notice>
  );
}
