import { DAY } from '../../../shared/dates.js';
import { timeOf } from './backup-names.js';

const ALL_KEPT_FOR = 2 * DAY;

/**
 * Of names in order, those to remove. All are kept for two days, and then each day's last.
 * Ages count from the newest, so nothing expires while backups are failing.
 */
export function expiredOf(names: string[], keepDays: number): string[] {
  const newest = timeOf(names.at(-1) ?? '').getTime();
  return names.filter((name, at) => {
    const age = newest - timeOf(name).getTime();
    const isLastOfDay = names[at + 1]?.slice(0, 10) !== name.slice(0, 10);
    return age > keepDays * DAY || (age > ALL_KEPT_FOR && !isLastOfDay);
  });
}
