import { formatMoney } from '@firstday/backend/money';
import { count } from '@firstday/backend/text';

/** Stands for a figure that cannot be worked out, which is not the same as nought. */
export const NONE = '–';

/** Rounding never makes it all or nothing. */
export function percent(rate: number | null): string {
  if (rate === null) return NONE;
  const whole = Math.round(rate * 100);
  return `${rate > 0 && rate < 1 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}

export const amount = (cents: number | null): string =>
  cents === null ? NONE : formatMoney(cents);

export function duration(hours: number): string {
  if (hours < 1) return count(Math.max(Math.round(hours * 60), 1), 'minute');
  const tenths = (number: number) => Math.round(number * 10) / 10;
  return hours < 24 ? count(tenths(hours), 'hour') : count(tenths(hours / 24), 'day');
}
