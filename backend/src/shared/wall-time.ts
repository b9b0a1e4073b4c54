// Apart from `dates.ts`, so that only the screens that need Luxon load it.
import { DateTime } from 'luxon';
import { readerTimeZone } from './dates.js';

/** What the clocks of a time zone (by default the reader's) read at an instant, as `2027-01-15T09:30`. */
export const wallTime = (instant: Date | string, zone = readerTimeZone()): string =>
  DateTime.fromJSDate(new Date(instant), { zone }).toISO({
    precision: 'minute',
    includeOffset: false,
  }) ?? '';

/**
 * The reverse of `wallTime`. A time that daylight saving skips moves an hour on. One that it repeats
 * means the second occurrence, where Luxon alone would choose by today's offset.
 */
export function instantAt(wall: string, zone = readerTimeZone()): Date {
  const occurrences = DateTime.fromISO(wall, { zone }).getPossibleOffsets();
  return new Date(Math.max(...occurrences.map((time) => time.toMillis())));
}
