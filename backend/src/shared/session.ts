/** What the server and the front ends agree on about a staff session. */
import { HOUR, MINUTE } from './dates.js';

export const IDLE_LIMIT = 15 * MINUTE;
export const SESSION_LIFETIME = 12 * HOUR;

/** A request with this header does not count as activity. */
export const BACKGROUND_HEADER = 'X-Background';

/** Two requests with one value of this header are one request, sent twice. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** The input that counts as activity in a browser. */
export const ACTIVITY_EVENTS = [
  'mousedown',
  'mousemove',
  'keydown',
  'scroll',
  'touchstart',
  'click',
];

/** Where tabs tell each other the time of the last input, in local storage. */
export const LAST_ACTIVITY_KEY = 'firstday.lastActivity';

/** The 403 for someone who lacks two-step sign-in, while it is required. */
export const TWO_STEP_FIRST =
  'Your agency requires two-step sign-in. Set it up before you do anything else.';
