/** Turns a calendar's dates and times into instants. */
import ICAL from 'ical.js';
import { IANAZone } from 'luxon';
import { findIana } from 'windows-iana';
import { instantAt } from '../../../shared/wall-time.js';

/** What a clock reads, and how to tell the instant of any reading of that clock. */
export interface Moment {
  time: ICAL.Time;
  instantOf: (time: ICAL.Time) => number;
}

export const instantOf = (moment: Moment): number => moment.instantOf(moment.time);

/** The reading as if it were UTC, which is within a day of its instant and much quicker to tell. */
export const roughly = ({ year, month, day, hour, minute, second }: ICAL.Time): number =>
  Date.UTC(year, month - 1, day, hour, minute, second);

const zones = new Map<string, string | undefined>();

/** Outlook names zones as Windows does. */
function zoneNamed(name: string): string | undefined {
  if (!zones.has(name))
    zones.set(name, IANAZone.isValidZone(name) ? name : findIana(name, '001')[0]);
  return zones.get(name);
}

/** A zone that is known by name is trusted over the file's own rules for it, which may be old. */
export function momentOf(property: ICAL.Property, time: ICAL.Time, ownZone: string): Moment {
  if (time.zone === ICAL.Timezone.utcTimezone) return { time, instantOf: roughly };
  const name = time.isDate ? undefined : (property.getFirstParameter('tzid') as string | undefined);
  const known = name && zoneNamed(name);
  if (name && !known && time.zone !== ICAL.Timezone.localTimezone)
    return { time, instantOf: (one) => one.toUnixTime() * 1000 };
  const zone = known || ownZone;
  const wallOf = (one: ICAL.Time) => new Date(roughly(one)).toISOString().slice(0, -1);
  return { time, instantOf: (one) => instantAt(wallOf(one), zone).getTime() };
}
