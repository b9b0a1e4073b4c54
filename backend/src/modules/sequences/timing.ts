/** Which step comes next, and when. */
import type { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import type { SettingsService } from '../../core/settings/settings.service.js';
import type { Step } from './sequence.entity.js';

/** The same time of day so many business days on, or the next opening if that is out of hours. */
export type Timetable = (from: Date, businessDays: number) => Date;

type Hours = Parameters<typeof BusinessCalendar.of>[0];

export async function timetableOf(hours: Hours): Promise<Timetable> {
  const calendar = await BusinessCalendar.of(hours);
  const timeOf = (time: string) => Date.parse(`1970-01-01T${time}Z`);
  const day = timeOf(hours.closesAt) - timeOf(hours.opensAt);
  // One millisecond further and back, so that the answer is never closing time or later.
  return (from, days) => new Date(calendar.shift(from, days * day + 1).getTime() - 1);
}

export const readTimetable = async (settings: SettingsService, tx: EntityManager) =>
  timetableOf(await settings.get('business', tx));

interface Progress {
  steps: Step[];
  doneStepIds: number[];
  waitingSince: Date;
  mail?: { sentAt: string | null } | null;
}

/** The one after the furthest that they have had, so an edit neither repeats a step nor sends them back. */
export const nextStepOf = ({ steps, doneStepIds }: Pick<Progress, 'steps' | 'doneStepIds'>) =>
  steps.at(steps.findLastIndex(({ id }) => doneStepIds.includes(id)) + 1);

/** A wait counts from when things really happened, so a late step moves all that follow it. */
export function dueAt(step: Step, { waitingSince, mail }: Progress, after: Timetable): Date {
  const due = after(waitingSince, step.waitDays);
  if (step.kind !== 'email' || !mail?.sentAt) return due;
  const spaced = after(new Date(mail.sentAt), Math.max(step.waitDays, 1));
  return spaced > due ? spaced : due;
}
