import type { PaymentTime } from '../../shared/contract-terms.js';
import { addDays, calendarDate, HOUR } from '../../shared/dates.js';
import { instantAt } from '../../shared/wall-time.js';

/** Hours are exact. Days run to the last millisecond of that calendar day in the agency's zone. */
export function dueAtOf(issuedAt: Date, { amount, unit }: PaymentTime, timeZone: string): Date {
  if (unit === 'hours') return new Date(issuedAt.getTime() + amount * HOUR);
  return instantAt(`${addDays(calendarDate(issuedAt, timeZone), amount)}T23:59:59.999`, timeZone);
}
