/** When the rounds of check-ins fall due. */
import type { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { addDays } from '../../../shared/dates.js';
import type { CheckInRound } from '../../../shared/guarantees.js';

/** In business days: from the start to the first round, and from the last round to the last day. */
const MARGIN = 2;
/** In a shorter guarantee, a first round would come on the heels of the last. */
const TWO_ROUNDS_FROM = 7;
/** From six weeks there is a round halfway too, and the last comes a week before the end. */
const LONG_FROM = 30;
const LONG_MARGIN = 5;

export interface Round {
  round: CheckInRound;
  dueOn: string;
}

interface Guarantee {
  startDate: string;
  guaranteeEndsOn: string;
  guaranteeDays: number;
}

/**
 * The round that is due on a day, if any. Each takes over from one that was missed. The last is
 * counted back over the agency's own closed days, so that there is still time to act on a problem.
 */
export function roundOn(
  day: string,
  { startDate, guaranteeEndsOn, guaranteeDays }: Guarantee,
  calendar: BusinessCalendar,
): Round | undefined {
  if (day > guaranteeEndsOn) return undefined;
  const isLong = guaranteeDays >= LONG_FROM;
  let last = guaranteeEndsOn;
  let left = isLong ? LONG_MARGIN : Math.min(MARGIN, Math.floor(guaranteeDays / 2));
  while (left > 0 && last > startDate) {
    last = addDays(last, -1);
    if (calendar.isBusinessDay(last)) left -= 1;
  }
  if (day >= last) return { round: 'last', dueOn: last };
  if (guaranteeDays < TWO_ROUNDS_FROM) return undefined;
  const middle = isLong && calendar.addBusinessDays(startDate, Math.floor(guaranteeDays / 2));
  if (middle && day >= middle) return { round: 'middle', dueOn: middle };
  const first = calendar.addBusinessDays(startDate, MARGIN);
  return day >= first ? { round: 'first', dueOn: first } : undefined;
}
