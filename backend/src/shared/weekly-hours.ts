/** In the order of `Date`'s weekdays, from Monday at 1. */
export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** One stretch of a week. A day can have several. */
export interface Shift {
  day: Weekday;
  from: string;
  until: string;
}

export const MOST_SHIFTS = 28;

export const agencyHours = (agency: { opensAt: string; closesAt: string }): Shift[] =>
  WEEKDAYS.slice(0, 5).map((day) => ({ day, from: agency.opensAt, until: agency.closesAt }));
