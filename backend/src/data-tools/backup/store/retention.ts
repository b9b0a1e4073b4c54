import { DAY } from '../../../shared/dates.js';
import { timeOf } from './backup-names.js';

const ALL_KEPT_DAYS = 2;

const dateOf = (name: string) => name.slice(0, 10);

/**
 * Of names in order, those to remove. All are kept for two days, and then each day's last.
 * A day with no backup does not count, or a server that came back damaged after a long outage
 * would remove every good backup with its first.
 */
export function expiredOf(names: string[], keepDays: number): string[] {
  const newest = timeOf(names.at(-1) ?? '').getTime();
  const dates = [...new Set(names.map(dateOf))].reverse();
  return names.filter((name, at) => {
    const age = newest - timeOf(name).getTime();
    const laterDates = dates.indexOf(dateOf(name));
    const isOlder = (days: number) => age > days * DAY && laterDates >= days;
    const isLastOfDay = dateOf(names[at + 1] ?? '') !== dateOf(name);
    return isOlder(keepDays) || (isOlder(ALL_KEPT_DAYS) && !isLastOfDay);
  });
}
