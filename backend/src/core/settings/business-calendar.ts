import { DateTime } from 'luxon';
import { addDays, calendarDate, DAY, isWeekend } from '../../shared/dates.js';
import { instantAt } from '../../shared/wall-time.js';
import type { BusinessSettings } from './business.dto.js';

type Hours = Pick<
  BusinessSettings,
  'state' | 'timeZone' | 'opensAt' | 'closesAt' | 'localHolidays' | 'closedDates'
>;

export const DAY_OFF_KINDS = ['state_holiday', 'local_holiday', 'closed'] as const;

export interface DayOff {
  date: string;
  kind: (typeof DAY_OFF_KINDS)[number];
  /** Only a state's holidays have one. */
  name: string | null;
}

/** Each state's holidays in a year: their names, by date. */
const holidaysByYear = new Map<string, Map<string, string>>();

/** When the agency is open: weekdays, less state and local holidays and its own closed days. */
export class BusinessCalendar {
  /** Luxon is slow, and a report asks for the same days many times. */
  private readonly instants = new Map<string, number>();
  private readonly spans = new Map<number, [opens: number, closes: number] | null>();

  private constructor(
    private readonly hours: Hours,
    private readonly holidaysIn: (year: number) => Map<string, string>,
  ) {}

  static async of(hours: Hours): Promise<BusinessCalendar> {
    // Loaded on first use, as it holds the rules of every country.
    const { default: Holidays } = await import('date-holidays');
    return new BusinessCalendar(hours, (year) => {
      const key = `${hours.state} ${year}`;
      const dates =
        holidaysByYear.get(key) ??
        new Map(
          new Holidays('AU', hours.state)
            .getHolidays(year)
            // A holiday that starts in the evening leaves its day a business day.
            .filter(({ type, date }) => type === 'public' && date.includes(' 00:00'))
            .map(({ date, name }) => [date.slice(0, 10), name] as const),
        );
      holidaysByYear.set(key, dates);
      return dates;
    });
  }

  isBusinessDay(date: string): boolean {
    return !isWeekend(date) && !this.dayOff(date);
  }

  /** Holidays and closed days from today, as far ahead as an appointment can be made. */
  daysOffAhead(now: Date): DayOff[] {
    const today = calendarDate(now, this.hours.timeZone);
    return Array.from({ length: 366 }, (_, days) => this.dayOff(addDays(today, days)) ?? []).flat();
  }

  /** The day itself is not counted. */
  addBusinessDays(date: string, days: number): string {
    if (days === 0) return date;
    const next = addDays(date, 1);
    return this.addBusinessDays(next, this.isBusinessDay(next) ? days - 1 : days);
  }

  /** When the office opens on the next business day, which is never today. */
  nextMorning(now: Date): Date {
    const date = this.addBusinessDays(calendarDate(now, this.hours.timeZone), 1);
    return new Date(this.at(date, this.hours.opensAt));
  }

  /** The instant so many whole business days of open time earlier. */
  businessDaysBefore(now: Date, days: number): Date {
    return this.businessDaysAfter(now, -days);
  }

  businessDaysAfter(now: Date, days: number): Date {
    const { opensAt, closesAt } = this.hours;
    const length = Date.parse(`1970-01-01T${closesAt}Z`) - Date.parse(`1970-01-01T${opensAt}Z`);
    return this.shift(now, days * length);
  }

  /** The instant that is so much open time later, or earlier for a negative amount. */
  shift(from: Date, milliseconds: number): Date {
    const direction = milliseconds < 0 ? -1 : 1;
    let left = Math.abs(milliseconds);
    // The agency's date is within a day of UTC's, and a day that is already over gives no time.
    for (let day = Math.floor(from.getTime() / DAY) - direction; ; day += direction) {
      const span = this.spanOf(day);
      if (!span) continue;
      const [opens, closes] = span;
      const [start, end] =
        direction > 0
          ? [Math.max(opens, from.getTime()), closes]
          : [Math.min(closes, from.getTime()), opens];
      const available = Math.max((end - start) * direction, 0);
      if (left <= available) return new Date(start + left * direction);
      left -= available;
    }
  }

  /** When each business day opens and closes, from one instant's day to another's. */
  openSpans(from: Date, to: Date): { opens: number; closes: number }[] {
    const { timeZone, opensAt, closesAt } = this.hours;
    const last = calendarDate(to, timeZone);
    const spans = [];
    for (let date = calendarDate(from, timeZone); date <= last; date = addDays(date, 1))
      if (this.isBusinessDay(date))
        spans.push({ opens: this.at(date, opensAt), closes: this.at(date, closesAt) });
    return spans;
  }

  /** Today once the office has opened, and yesterday until then. */
  latestDayBegun(now: Date): string {
    const today = this.local(now);
    const hasOpened = now.getTime() >= this.at(today.toISODate() ?? '', this.hours.opensAt);
    return (hasOpened ? today : today.minus({ days: 1 })).toISODate() ?? '';
  }

  /** When the date or `latestDayBegun` next changes. */
  nextTurn(now: Date): Date {
    const today = calendarDate(now, this.hours.timeZone);
    const opens = this.at(today, this.hours.opensAt);
    return new Date(now.getTime() < opens ? opens : this.at(addDays(today, 1), '00:00'));
  }

  /** The midnight that began this week's Monday. */
  startOfWeek(now: Date): Date {
    return this.local(now).startOf('week').toJSDate();
  }

  dayOff(date: string): DayOff | undefined {
    const name = this.holidaysIn(Number(date.slice(0, 4))).get(date);
    if (name) return { date, kind: 'state_holiday', name };
    if (this.hours.localHolidays.includes(date)) return { date, kind: 'local_holiday', name: null };
    return this.hours.closedDates.includes(date) ? { date, kind: 'closed', name: null } : undefined;
  }

  /** `day` counts from 1 January 1970. It is null for a day off. */
  private spanOf(day: number) {
    let span = this.spans.get(day);
    if (span === undefined) {
      const date = addDays('1970-01-01', day);
      const { opensAt, closesAt } = this.hours;
      span = this.isBusinessDay(date) ? [this.at(date, opensAt), this.at(date, closesAt)] : null;
      this.spans.set(day, span);
    }
    return span;
  }

  private local(instant: Date) {
    return DateTime.fromJSDate(instant, { zone: this.hours.timeZone });
  }

  private at(date: string, time: string) {
    const wall = `${date}T${time}`;
    const instant = this.instants.get(wall) ?? instantAt(wall, this.hours.timeZone).getTime();
    this.instants.set(wall, instant);
    return instant;
  }
}
