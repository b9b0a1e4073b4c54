import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../backend/dist/shared/dates.js';

/**
 * The product's minutes that pass, each time that it has nothing left to do now. They cover its
 * waits before a retry, its polls of Stripe and Xero, and what it left for the next day.
 */
const SKIPS = [2, 5, 11, 31, 61, 121, 21 * 60, 6, 1];
const AT_MOST = 8 * MINUTE;

/** Each run of their schedule queues only a few. */
const STEPS_DUE = 'SELECT FROM enrolments WHERE next_step_at <= $1';

/** With no more faults or callers, lets the processes finish their work, and stops them. */
export async function catchUp(site) {
  const began = Date.now();
  const hasTime = () => Date.now() < began + AT_MOST;
  clearInterval(site.ticking);
  for (const minutes of [0, ...SKIPS]) {
    site.offset += minutes * MINUTE;
    do {
      site.tick();
      do await sleep(1_500);
      while (hasTime() && (await site.tasksDue()) > 0);
    } while (hasTime() && (await site.database.rows(STEPS_DUE, [site.now()])).length > 0);
  }
  await site.stopProcesses('SIGTERM');
  return { 'seconds to catch up': Math.round((Date.now() - began) / 1_000) };
}
