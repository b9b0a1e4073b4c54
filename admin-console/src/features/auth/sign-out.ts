/** Only the server can end a session. A sign-out that misses it is remembered, and tried again. */
import { api } from '../../api/http';

const KEY = 'firstday.signOutPending';
const TIMEOUT = 5_000;

let attempt: Promise<boolean> | undefined;

/** Whether the server was told. */
export function endSession(): Promise<boolean> {
  attempt ??= api
    .post('/api/admin/logout', { signal: AbortSignal.timeout(TIMEOUT) })
    .then(
      () => {
        pendingSignOut.forget();
        return true;
      },
      () => false,
    )
    .finally(() => (attempt = undefined));
  return attempt;
}

/** In local storage, so that no tab opens the console on that session meanwhile. */
export const pendingSignOut = {
  exists: () => localStorage.getItem(KEY) !== null,
  remember: () => localStorage.setItem(KEY, '1'),
  forget: () => localStorage.removeItem(KEY),
  /** An attempt that answered after a new sign-in would clear its cookie. */
  settled: () => attempt ?? Promise.resolve(),
};
