/** When one event happens. */
import ICAL from 'ical.js';
import { DAY } from '../../../shared/dates.js';
import { instantOf, type Moment, momentOf, roughly } from './moments.js';
import type { BusyTime, Job } from './protocol.js';

export function momentIn(event: ICAL.Component, name: string, job: Job): Moment | undefined {
  const property = event.getFirstProperty(name);
  return property
    ? momentOf(property, property.getFirstValue() as ICAL.Time, job.timeZone)
    : undefined;
}

const valuesIn = (event: ICAL.Component, name: string) =>
  event
    .getAllProperties(name)
    .flatMap((property) => property.getValues().map((value: unknown) => ({ property, value })));

export function spanOfPeriod(property: ICAL.Property, period: ICAL.Period, job: Job): BusyTime {
  const at = (time: ICAL.Time) => instantOf(momentOf(property, time, job.timeZone));
  return { start: at(period.start), end: at(period.getEnd()) };
}

/** Gives the span of an occurrence from its start. Whole days follow the clock as it changes. */
export function spannerOf(event: ICAL.Component, first: Moment, job: Job) {
  const last = momentIn(event, 'dtend', job);
  const duration = event.getFirstPropertyValue('duration') as ICAL.Duration | null;
  const exact = last ? instantOf(last) - instantOf(first) : (duration?.toSeconds() ?? 0) * 1000;
  const days = first.time.isDate ? Math.max(Math.round(exact / DAY), 1) : 0;
  return (moment: Moment): BusyTime => {
    const start = instantOf(moment);
    const end = days ? moment.instantOf(moment.time.clone().adjust(days, 0, 0, 0)) : start + exact;
    return { start, end };
  };
}

/** The library compares UNTIL without regard to the zones that it does not know, so that is done here. */
function* startsBy(rule: ICAL.Recur, first: Moment, earliest: number, job: Job) {
  const { until } = rule;
  const isUtc = until?.zone === ICAL.Timezone.utcTimezone;
  const bound = until ? roughly(until) + (until.isDate ? DAY - 1 : 0) : Infinity;
  if (bound < earliest - DAY) return;
  rule.until = null;
  const starts = rule.iterator(first.time);
  for (let time = starts.next() as ICAL.Time | null; time; time = starts.next()) {
    if (roughly(time) > job.until + DAY) return;
    if (roughly(time) < earliest - DAY) continue;
    if ((isUtc ? first.instantOf(time) : roughly(time)) > bound) return;
    yield { ...first, time: time.clone() };
  }
}

/** Its occurrences near the job's stretch of time, less those that it excludes. */
export function* occurrencesOf(event: ICAL.Component, first: Moment, job: Job) {
  const spanFrom = spannerOf(event, first, job);
  const own = spanFrom(first);
  const exclusions = valuesIn(event, 'exdate').map(({ property, value }) =>
    momentOf(property, value as ICAL.Time, job.timeZone),
  );
  const dayOf = ({ time }: Moment) => time.toString().slice(0, 10);
  const excluded = new Set(
    exclusions.map((one) => (one.time.isDate ? dayOf(one) : instantOf(one))),
  );
  const isKept = (one: Moment) => !excluded.has(dayOf(one)) && !excluded.has(instantOf(one));

  if (isKept(first)) yield own;
  for (const { property, value } of valuesIn(event, 'rdate')) {
    if (value instanceof ICAL.Period) {
      yield spanOfPeriod(property, value, job);
      continue;
    }
    const moment = momentOf(property, value as ICAL.Time, job.timeZone);
    if (isKept(moment)) yield spanFrom(moment);
  }
  const earliest = job.from - (own.end - own.start);
  for (const { value } of valuesIn(event, 'rrule'))
    for (const moment of startsBy(value as ICAL.Recur, first, earliest, job))
      if (isKept(moment)) yield spanFrom(moment);
}
