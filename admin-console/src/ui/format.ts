import { DAY, HOUR, MINUTE } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { formatDate } from './time';

export const count = (amount: number, noun: string, plural = `${noun}s`) =>
  `${amount.toLocaleString('en-AU')} ${amount === 1 ? noun : plural}`;

/** Relative for the last week, and the date before that. */
export function ago(instant: string, now = Date.now()): string {
  const elapsed = now - Date.parse(instant);
  if (elapsed < MINUTE) return 'Just now';
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)} min ago`;
  if (elapsed < DAY) return `${count(Math.floor(elapsed / HOUR), 'hour')} ago`;
  return elapsed < 7 * DAY ? `${count(Math.floor(elapsed / DAY), 'day')} ago` : formatDate(instant);
}

export const formatSalary = (dollars: number) => formatMoney(dollars * 100);

export function salaryRange(min: number | null, max: number | null): string {
  if (min === null) return max === null ? 'Salary not specified' : `Up to ${formatSalary(max)}`;
  return max === null ? `${formatSalary(min)}+` : `${formatSalary(min)} – ${formatSalary(max)}`;
}

export function excerpt(text: string, length = 100): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}
