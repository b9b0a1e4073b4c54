/** How long money has been owing. */
import { DAY } from './dates.js';

export const AGES = {
  notYetDue: 'Not yet due',
  days1To30: '1–30 days',
  days31To60: '31–60 days',
  days61To90: '61–90 days',
  over90: 'Over 90 days',
} as const;

export type Age = keyof typeof AGES;
export const AGE_KEYS = Object.keys(AGES) as Age[];

/** One whose time has already run out today is overdue, as its status says. */
export function ageOn(day: string, dueOn: string, hasRunOutToday = false): Age {
  const days = (Date.parse(day) - Date.parse(dueOn)) / DAY;
  if (days < 0 || (days === 0 && !hasRunOutToday)) return 'notYetDue';
  if (days <= 30) return 'days1To30';
  if (days <= 60) return 'days31To60';
  return days <= 90 ? 'days61To90' : 'over90';
}
