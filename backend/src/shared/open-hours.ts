// The hours that a client can mark for interviews, as wall times such as `2027-01-15T09:00`.
// This brings in Luxon, so import it only from what is loaded on demand.
import { addDays, formatCalendarDate, HOUR, isWeekend } from './dates.js';
import { BRIEF_LIMITS } from './shortlists.js';
import { instantAt, wallTime } from './wall-time.js';

/** So that neither side is surprised by a booking. */
export const NOTICE = 2 * HOUR;

const [FIRST_HOUR, LAST_HOUR] = [7, 18];
const WEEKDAYS = 'Sun Mon Tue Wed Thu Fri Sat'.split(' ');

export interface OpenDay {
  date: string;
  /** `Mon`, and `15 Jan`. */
  weekday: string;
  label: string;
  hours: { wall: string; label: string }[];
}

const hourLabel = (hour: number) => `${hour % 12 || 12} ${hour < 12 ? 'am' : 'pm'}`;

/** Without the hours that are too soon for anyone to book. */
export function daysToOffer(now: Date, timeZone: string): OpenDay[] {
  const soonest = wallTime(new Date(now.getTime() + NOTICE), timeZone);
  return Array.from({ length: BRIEF_LIMITS.daysAhead }, (_, ahead) => {
    const date = addDays(soonest.slice(0, 10), ahead);
    const hours = Array.from({ length: LAST_HOUR - FIRST_HOUR + 1 }, (__, at) => FIRST_HOUR + at)
      .map((hour) => ({
        wall: `${date}T${String(hour).padStart(2, '0')}:00`,
        label: hourLabel(hour),
      }))
      .filter(({ wall }) => wall >= soonest);
    const weekday = WEEKDAYS[new Date(date).getUTCDay()] ?? '';
    return { date, weekday, label: formatCalendarDate(date).slice(0, -5), hours };
  }).filter(({ hours }) => hours.length > 0);
}

/** Sets of hours that take one tap. They leave out weekends and days off. */
export function shortcutsFor(
  days: OpenDay[],
  daysOff: string[],
): { label: string; walls: string[] }[] {
  const walls = days
    .filter(({ date }) => !isWeekend(date) && !daysOff.includes(date))
    .flatMap(({ hours }) => hours.map(({ wall }) => wall));
  const between = (from: string, until: string) =>
    walls.filter((wall) => wall.slice(11) >= from && wall.slice(11) < until);
  return [
    { label: 'Weekdays 9 to 12', walls: between('09:00', '12:00') },
    { label: 'Weekdays 1 to 5', walls: between('13:00', '17:00') },
  ].filter((one) => one.walls.length > 0);
}

export const hasAll = (chosen: string[], walls: string[]): boolean =>
  walls.every((wall) => chosen.includes(wall));

/** Adds them all, or takes them away if they are all there. */
export const toggleHours = (chosen: string[], walls: string[]): string[] =>
  hasAll(chosen, walls)
    ? chosen.filter((wall) => !walls.includes(wall))
    : [...new Set([...chosen, ...walls])].sort();

export const hoursOn = (chosen: string[], { date }: OpenDay): number =>
  chosen.filter((wall) => wall.startsWith(date)).length;

export const toWalls = (instants: string[], timeZone: string): string[] =>
  instants.map((one) => wallTime(one, timeZone));

export const toInstants = (walls: string[], timeZone: string): string[] =>
  walls.map((wall) => instantAt(wall, timeZone).toISOString());
