/** When the two rounds of check-ins fall due. */
import type { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { addDays } from '../../../shared/dates.js';
import type { CheckInRound } from '../../../shared/guarantees.js';

/** In business days: from the start to the first round, and from the last round to the last day. */
const MARGIN = 2;

export interface Round {
  round: CheckInRound;
  dueOn: string;
}

/**
 * The round that is due on a day, if any. The last takes over from a first that was missed. It is
 * counted back over the agency's own closed days, so that there is still time to act on a problem.
 */
export function roundOn(
  day: string,
  { startDate, guaranteeEndsOn }: { startDate: string; guaranteeEndsOn: string },
  calendar: BusinessCalendar,
): Round | undefined {
  if (day > guaranteeEndsOn) return undefined;
  let last = guaranteeEndsOn;
  for (let left = MARGIN; left > 0 && last > startDate;) {
    last = addDays(last, -1);
    if (calendar.isBusinessDay(last)) left -= 1;
  }
  if (day >= last) return { round: 'last', dueOn: last };
  const first = calendar.addBusinessDays(startDate, MARGIN);
  return day >= first ? { round: 'first', dueOn: first } : undefined;
}
