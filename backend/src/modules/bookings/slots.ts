import type { BusinessCalendar } from '../../core/settings/business-calendar.js';
import {
  type BlockedTimeDto,
  type BusinessSettings,
  REPEATS,
} from '../../core/settings/business.dto.js';
import { addDays, calendarDate, HOUR, MINUTE } from '../../shared/dates.js';
import { instantAt } from '../../shared/wall-time.js';

interface Span {
  startsAt: Date;
  endsAt: Date;
}

const appliesOn = (date: string, block: BlockedTimeDto) =>
  block.repeats === 'once'
    ? block.date === date
    : ['daily', REPEATS[new Date(date).getUTCDay()]].includes(block.repeats);

/** When a call of so many minutes can start. Each day's slots are counted from its own opening time. */
export function freeSlots(
  rules: BusinessSettings,
  calendar: BusinessCalendar,
  { now, minutes, taken }: { now: Date; minutes: number; taken: Span[] },
): Date[] {
  const earliest = now.getTime() + rules.callNoticeHours * HOUR;
  const today = calendarDate(now, rules.timeZone);
  const slots = [];
  for (let ahead = 0; ahead <= rules.callDaysAhead; ahead++) {
    const date = addDays(today, ahead);
    if (!calendar.isBusinessDay(date)) continue;
    const at = (time: string) => instantAt(`${date}T${time}`, rules.timeZone);
    const blocked = rules.blockedTimes
      .filter((block) => appliesOn(date, block))
      .map(({ from, until }) => ({ startsAt: at(from), endsAt: at(until) }));
    const busy = [...taken, ...blocked];
    const last = at(rules.closesAt).getTime() - minutes * MINUTE;
    for (
      let start = at(rules.opensAt).getTime();
      start <= last;
      start += rules.callsEveryMinutes * MINUTE
    ) {
      const end = start + minutes * MINUTE;
      const overlaps = ({ startsAt, endsAt }: Span) =>
        start < endsAt.getTime() && end > startsAt.getTime();
      if (start >= earliest && !busy.some(overlaps)) slots.push(new Date(start));
    }
  }
  return slots;
}
