/** When an invoice's next reminder is due. */
import type { BusinessCalendar } from '../../../core/settings/business-calendar.js';
import { addDays, calendarDate, HOUR } from '../../../shared/dates.js';
import type { ReminderStep } from '../../../shared/reminders.js';
import { instantAt } from '../../../shared/wall-time.js';

export interface Timeline {
  issuedOn: string;
  dueAt: Date;
  /** When the invoice itself was last mailed, or else issued. */
  mailedAt: Date;
  /** When the latest reminder that counts was written. It answers every step up to then. */
  remindedAt: Date | null;
  /** When a reminder last left, which may be days after it was written. */
  leftAt: Date | null;
  /** When a payment was last reversed. */
  reversedAt: Date | null;
}

/** Under a day, so that an invoice payable in 24 hours is reminded as it falls overdue. */
const AFTER_INVOICE = 23 * HOUR;
/** Time for staff to record the right payment in place of a mistaken one. */
const AFTER_REVERSAL = HOUR;
/** Nobody needs telling so soon that an invoice will fall due. */
const FRESH_DAYS = 2;

/** Luxon is slow, and a schedule asks for the same few days of every invoice. */
const midnights = new Map<string, number>();

function startOf(date: string, zone: string) {
  const key = `${date} ${zone}`;
  const midnight = midnights.get(key) ?? instantAt(`${date}T00:00`, zone).getTime();
  midnights.set(key, midnight);
  return midnight;
}

function timeOf({ when, days }: ReminderStep, { issuedOn, dueAt }: Timeline, zone: string) {
  if (when === 'overdue') return [dueAt.getTime()];
  const day = addDays(calendarDate(dueAt, zone), (when === 'before' ? -1 : 1) * (days ?? 0));
  if (when === 'after' || day >= addDays(issuedOn, FRESH_DAYS)) return [startOf(day, zone)];
  return when === 'on' ? [dueAt.getTime()] : [];
}

/** No reminder leaves before this, whatever the schedule. */
export const quietUntil = ({ mailedAt, reversedAt }: Timeline, zone: string): number =>
  Math.max(
    mailedAt.getTime() + AFTER_INVOICE,
    dayAfter(mailedAt, zone),
    reversedAt ? reversedAt.getTime() + AFTER_REVERSAL : 0,
  );

const dayAfter = (instant: Date | null, zone: string) =>
  instant ? startOf(addDays(calendarDate(instant, zone), 1), zone) : 0;

/** Before business hours are allowed for. It may have passed, and is null when no step is left. */
export function earliestReminder(
  steps: ReminderStep[],
  timeline: Timeline,
  zone: string,
): Date | null {
  const { remindedAt, leftAt } = timeline;
  const waiting = steps
    .flatMap((step) => timeOf(step, timeline, zone))
    .filter((time) => !remindedAt || time > remindedAt.getTime());
  if (waiting.length === 0) return null;
  const rested = [quietUntil(timeline, zone), dayAfter(remindedAt, zone), dayAfter(leftAt, zone)];
  return new Date(Math.max(Math.min(...waiting), ...rested));
}

/** The instant itself if the office is open, or else when it next opens. */
export const whenOpen = (calendar: BusinessCalendar, from: Date): Date =>
  new Date(calendar.shift(from, 1).getTime() - 1);

export const isOpenAt = (calendar: BusinessCalendar, now: Date): boolean =>
  whenOpen(calendar, now) <= now;
