import type { BusinessCalendar } from '../../core/settings/business-calendar.js';
import type { BlockedTimeDto, BusinessSettings } from '../../core/settings/business.dto.js';
import { addDays, calendarDate, HOUR, MINUTE } from '../../shared/dates.js';
import { overlaps, type Span } from '../../shared/spans.js';
import { instantAt } from '../../shared/wall-time.js';
import { type Shift, WEEKDAYS } from '../../shared/weekly-hours.js';

const weekdayOf = (date: string) => WEEKDAYS.at(new Date(date).getUTCDay() - 1);

const appliesOn = (date: string, { repeats, date: only }: BlockedTimeDto) =>
  repeats === 'once' ? only === date : repeats === 'daily' || repeats === weekdayOf(date);

/** When one person can start a call of so many minutes. Slots are counted from each shift's start. */
export function freeSlots(
  rules: BusinessSettings,
  calendar: BusinessCalendar,
  { now, minutes, hours, taken }: { now: Date; minutes: number; hours: Shift[]; taken: Span[] },
): Date[] {
  const earliest = now.getTime() + rules.callNoticeHours * HOUR;
  const today = calendarDate(now, rules.timeZone);
  const slots = [];
  for (let ahead = 0; ahead <= rules.callDaysAhead; ahead++) {
    const date = addDays(today, ahead);
    if (calendar.dayOff(date)) continue;
    const at = (time: string) => instantAt(`${date}T${time}`, rules.timeZone);
    const spanOf = ({ from, until }: Pick<Shift, 'from' | 'until'>) => ({
      startsAt: at(from),
      endsAt: at(until),
    });
    const blocked = rules.blockedTimes.filter((block) => appliesOn(date, block)).map(spanOf);
    for (const shift of hours.filter(({ day }) => day === weekdayOf(date)).map(spanOf)) {
      const busy = [...taken, ...blocked].filter((span) => overlaps(span, shift));
      const last = shift.endsAt.getTime() - minutes * MINUTE;
      for (let start = +shift.startsAt; start <= last; start += rules.callsEveryMinutes * MINUTE) {
        const slot = { startsAt: new Date(start), endsAt: new Date(start + minutes * MINUTE) };
        if (start >= earliest && !busy.some((span) => overlaps(span, slot)))
          slots.push(slot.startsAt);
      }
    }
  }
  return slots;
}
