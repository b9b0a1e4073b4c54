import { DAY, HOUR, MINUTE } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { formatDate } from './time';

/** Relative for the last week, and the date before that. */
export function ago(instant: string, now = Date.now()): string {
  const elapsed = now - Date.parse(instant);
  if (elapsed < MINUTE) return 'Just now';
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)} min ago`;
  if (elapsed < DAY) return `${count(Math.floor(elapsed / HOUR), 'hour')} ago`;
  return elapsed < 7 * DAY ? `${count(Math.floor(elapsed / DAY), 'day')} ago` : formatDate(instant);
}
