import { DAY } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';

export function ageOf(instant: string, now = Date.now()): string {
  const days = Math.floor((now - Date.parse(instant)) / DAY);
  if (days < 1) return 'Today';
  if (days < 7) return `${count(days, 'day')} ago`;
  return `${days < 30 ? count(Math.floor(days / 7), 'week') : count(Math.floor(days / 30), 'month')} ago`;
}
