import { DAY, HOUR, MINUTE } from '../../../shared/dates.js';

/** The waits that Standard Webhooks suggests. Ten attempts span three days. */
const WAITS = [5_000, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((n) => n * HOUR)];

/** Each wait is cut by up to this much, so that deliveries which failed together drift apart. */
const JITTER = 0.05;

/** Undefined once it has failed for the last time. A receiver's `Retry-After` counts up to a day. */
export function waitAfter(
  failures: number,
  retryAfter: string | undefined,
  now: Date,
  random = Math.random(),
): number | undefined {
  const wait = WAITS[failures - 1];
  if (wait === undefined) return undefined;
  const asked = /^\d+$/.test(retryAfter ?? '')
    ? Number(retryAfter) * 1_000
    : Date.parse(retryAfter ?? '') - now.getTime();
  return Math.max(Math.round(wait * (1 - JITTER * random)), Math.min(asked || 0, DAY));
}
