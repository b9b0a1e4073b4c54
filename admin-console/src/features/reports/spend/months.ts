import { addDays, formatCalendarDate } from '@firstday/backend/dates';
import { todaysDate } from '../../../ui/time';

export interface Days {
  startsOn: string;
  endsOn: string;
}

/** Next month, this one, and two years before it. */
export function recentMonths(): (Days & { name: string })[] {
  const [year = 0, month = 0] = todaysDate().split('-').map(Number);
  const firstOf = (ahead: number) =>
    new Date(Date.UTC(year, month - 1 + ahead)).toISOString().slice(0, 10);
  return Array.from({ length: 26 }, (_, at) => {
    const days = { startsOn: firstOf(1 - at), endsOn: addDays(firstOf(2 - at), -1) };
    return { ...days, name: daysInWords(days) };
  });
}

/** `Mar 2027` for a whole month, or else both dates. */
export function daysInWords({ startsOn, endsOn }: Days): string {
  const isMonth = startsOn === `${endsOn.slice(0, 8)}01` && addDays(endsOn, 1).endsWith('-01');
  const first = formatCalendarDate(startsOn);
  return isMonth ? first.slice(2) : `${first} to ${formatCalendarDate(endsOn)}`;
}
