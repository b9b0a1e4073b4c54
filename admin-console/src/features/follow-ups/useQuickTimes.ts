// This brings in Luxon, so import it only from what is loaded on demand.
import { addDays, HOUR, isWeekend, MINUTE } from '@firstday/backend/dates';
import { useState } from 'react';
import { dateOf } from '../../ui/time';
import { toWallTime } from '../../ui/wall-time';
import { useDaysOff } from '../settings/useDaysOff';
import type { Due } from './due';

const ROUND_TO = 5 * MINUTE;

const weekdayOf = (date: string) =>
  new Date(date).toLocaleDateString('en-AU', { weekday: 'long', timeZone: 'UTC' });

/** The usual times for a follow-up. A later day is always one on which the agency is open. */
export function useQuickTimes() {
  const [now] = useState(() => new Date());
  const daysOff = useDaysOff();
  const today = dateOf(now);
  const openFrom = (date: string): string =>
    isWeekend(date) || daysOff.some((day) => day.date === date) ? openFrom(addDays(date, 1)) : date;
  const inDays = (days: number): Due => ({ dueOn: openFrom(addDays(today, days)), dueTime: null });

  const soon = new Date(Math.round((now.getTime() + 2 * HOUR) / ROUND_TO) * ROUND_TO);
  const [dueOn = '', dueTime = null] = toWallTime(soon.toISOString()).split('T');
  const next = inDays(1);
  const nextName =
    next.dueOn === addDays(today, 1)
      ? 'Tomorrow'
      : next.dueOn < addDays(today, 7)
        ? weekdayOf(next.dueOn)
        : 'Next open day';
  return {
    today: { name: 'Today', due: { dueOn: today, dueTime: null } },
    soon: { name: 'In 2 hours', due: { dueOn, dueTime } },
    next: { name: nextName, due: next },
    week: { name: 'In a week', due: inDays(7) },
    month: { name: 'In a month', due: inDays(30) },
  } satisfies Record<string, { name: string; due: Due }>;
}
