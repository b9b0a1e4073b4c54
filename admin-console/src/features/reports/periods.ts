import { addDays } from '@firstday/backend/dates';
import { todaysDate } from '../../ui/time';

export interface Period {
  from: string;
  to: string;
}

/** The first is the default. A financial year starts on 1 July. */
export function presets(
  today = todaysDate(),
): [Period & { name: string }, ...(Period & { name: string })[]] {
  const [year = 0, month = 0] = today.split('-').map(Number);
  const monthsAgo = (months: number) =>
    new Date(Date.UTC(year, month - 1 - months)).toISOString().slice(0, 10);
  const intoYear = (month + 5) % 12;
  return [
    { name: 'Last 12 months', from: monthsAgo(11), to: today },
    { name: 'Last 30 days', from: addDays(today, -29), to: today },
    { name: 'This month', from: monthsAgo(0), to: today },
    { name: 'Last month', from: monthsAgo(1), to: addDays(monthsAgo(0), -1) },
    { name: 'This financial year', from: monthsAgo(intoYear), to: today },
    {
      name: 'Last financial year',
      from: monthsAgo(intoYear + 12),
      to: addDays(monthsAgo(intoYear), -1),
    },
  ];
}
