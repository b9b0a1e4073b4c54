import { DateTime } from 'luxon';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIMITS } from '../../shared/limits.js';
import type { PeriodDto } from './report.dto.js';

/** Whole days in the agency's time zone: as dates, and as their first and last instants. */
export interface Period {
  from: string;
  to: string;
  since: string;
  until: string;
}

const dateOf = (day: DateTime) => day.toFormat('yyyy-MM-dd');

export function periodOf({ from, to }: PeriodDto, now: Date, zone: string): Period {
  const last = (to ? DateTime.fromISO(to, { zone }) : DateTime.fromJSDate(now, { zone })).endOf(
    'day',
  );
  const first = from
    ? DateTime.fromISO(from, { zone })
    : last.minus({ months: 11 }).startOf('month');
  if (first > last) throw new FieldErrors({ from: 'The period must start before it ends' });
  if (first.plus({ years: LIMITS.reportYears }) < last || first.year < 1900) {
    throw new FieldErrors({
      from: `Choose a period of at most ${LIMITS.reportYears} years, after 1900`,
    });
  }
  return {
    from: dateOf(first),
    to: dateOf(last),
    since: first.toJSDate().toISOString(),
    until: last.toJSDate().toISOString(),
  };
}

/** Each month that the period touches, with the days of it that are in the period. */
export function monthsOf({ from, to }: Period) {
  const months = [];
  for (
    let day = DateTime.fromISO(from, { zone: 'utc' });
    dateOf(day) <= to;
    day = day.plus({ months: 1 }).startOf('month')
  ) {
    const end = dateOf(day.endOf('month'));
    months.push({ month: day.toFormat('yyyy-MM'), from: dateOf(day), to: end < to ? end : to });
  }
  return months;
}
