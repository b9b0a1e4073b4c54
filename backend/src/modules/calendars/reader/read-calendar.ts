/** Reads an iCalendar file for when its owner is busy, and nothing else. */
import ICAL from 'ical.js';
import { instantOf } from './moments.js';
import { momentIn, occurrencesOf, spannerOf, spanOfPeriod } from './occurrences.js';
import type { BusyTime, Job, Outcome } from './protocol.js';

export const MOST_TIMES = 10_000;

const NOT_A_CALENDAR =
  'It does not lead to a calendar. Use the private address in iCal or ICS format, and not that of a web page';

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

export function readCalendar(bytes: Buffer, job: Job): Outcome {
  // Only dates and keywords are read, which are the same in UTF-8 and its look-alikes.
  const text = new TextDecoder().decode(bytes).trim();
  if (!/^BEGIN:VCALENDAR/i.test(text)) return { problem: NOT_A_CALENDAR };
  const times: BusyTime[] = [];
  try {
    for (const time of timesIn(text, job)) {
      if (time.end <= Math.max(job.from, time.start) || time.start >= job.until) continue;
      if (times.push(time) > MOST_TIMES)
        return { problem: `It has more than ${MOST_TIMES.toLocaleString('en-AU')} events ahead` };
    }
  } catch {
    // The library's message would quote the calendar.
    return { problem: 'The calendar is cut short, or has a line or a date that cannot be read' };
  }
  return { times };
}

/** The library refuses a space at the end of a line. One before a fold belongs to the value. */
const tidied = (text: string) =>
  text
    .replace(/(\r\n?|\n)[ \t]/g, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n');

function* timesIn(text: string, job: Job): Generator<BusyTime> {
  const parsed = ICAL.parse(tidied(text)) as unknown[];
  for (const data of parsed[0] === 'vcalendar' ? [parsed] : parsed) {
    const calendar = new ICAL.Component(data as unknown[]);
    const byUid = new Map<unknown, ICAL.Component[]>();
    for (const event of calendar.getAllSubcomponents('vevent')) {
      const uid = event.getFirstPropertyValue('uid') ?? event;
      byUid.set(uid, [...(byUid.get(uid) ?? []), event]);
    }
    for (const [uid, events] of byUid) {
      const uuid = typeof uid === 'string' ? uuidIn(uid) : undefined;
      for (const time of timesOfSeries(events, job)) yield { ...time, uuid };
    }
    for (const list of calendar.getAllSubcomponents('vfreebusy'))
      for (const property of list.getAllProperties('freebusy'))
        if (!/^free$/i.test(property.getFirstParameter('fbtype')))
          for (const period of property.getValues() as ICAL.Period[])
            yield spanOfPeriod(property, period, job);
  }
}

/** Exchange can wrap the UID of an invitation in one of its own, in hexadecimal. */
const uuidIn = (uid: string) =>
  (UUID.exec(uid) ?? UUID.exec(Buffer.from(uid, 'hex').toString('latin1')))?.[0];

/** The events of one UID: a series, and those that take the place of some of its occurrences. */
function* timesOfSeries(events: ICAL.Component[], job: Job): Generator<BusyTime> {
  const parts = events.flatMap((event) => {
    const replaced = momentIn(event, 'recurrence-id', job);
    const first = momentIn(event, 'dtstart', job) ?? replaced;
    return first ? { event, first, replaced, isBusy: isBusy(event, job.email) } : [];
  });
  const changes = parts
    .flatMap(({ event, first, replaced, isBusy }) => {
      if (!replaced) return [];
      const range = event.getFirstProperty('recurrence-id')?.getFirstParameter('range');
      const span = spannerOf(event, first, job)(first);
      return { span, isBusy, was: instantOf(replaced), isOnward: range === 'THISANDFUTURE' };
    })
    .sort((a, b) => a.was - b.was);
  for (const change of changes) if (change.isBusy) yield change.span;

  const replacedStarts = new Set(changes.map(({ was }) => was));
  const onward = changes.filter(({ isOnward }) => isOnward);
  for (const series of parts.filter(({ replaced }) => !replaced)) {
    const seen = new Set(replacedStarts);
    for (const span of occurrencesOf(series.event, series.first, job)) {
      if (seen.has(span.start)) continue;
      seen.add(span.start);
      const change = onward.findLast(({ was }) => was < span.start);
      if (!(change ?? series).isBusy) continue;
      const later = span.start - (change?.was ?? 0);
      yield change ? { start: change.span.start + later, end: change.span.end + later } : span;
    }
  }
}

function isBusy(event: ICAL.Component, email: string): boolean {
  const word = (name: string) =>
    String(event.getFirstPropertyValue(name) ?? '')
      .trim()
      .toUpperCase();
  const hasDeclined = event
    .getAllProperties('attendee')
    .some(
      (guest) =>
        String(guest.getFirstValue()).toLowerCase() === `mailto:${email}` &&
        /^declined$/i.test(guest.getFirstParameter('partstat')),
    );
  return !(
    hasDeclined ||
    word('status') === 'CANCELLED' ||
    word('transp') === 'TRANSPARENT' ||
    word('x-microsoft-cdo-busystatus') === 'FREE'
  );
}
