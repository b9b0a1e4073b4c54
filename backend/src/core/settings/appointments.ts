import type { Clock } from '../../platform/clock.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';

const FURTHEST = 365 * DAY;

/** The time of a call or an interview, or a refusal that names its field. */
export function timeAhead(clock: Clock, time: string, field: string): Date {
  const instant = new Date(time);
  if (instant > clock.now() && instant < clock.in(FURTHEST)) return instant;
  throw new FieldErrors({ [field]: 'Choose a time that is still to come, within the next year' });
}
