import { DateTime, IANAZone } from 'luxon';
import { fromSerial } from '../../platform/files/serial-dates.js';
import { HOUR, isCalendarDate, MINUTE } from '../../shared/dates.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const TIME =
  /(?:,?\s+(?:at\s+)?|t)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*([ap])?(?:\.?m\.?)?\s*(z|utc|gmt|(?:utc|gmt)?[+-]\d\d?:?(?:\d\d)?|a[ecw][sd]t)?$/;
const ZONES: Record<string, string> = {
  aest: '+10',
  aedt: '+11',
  acst: '+9:30',
  acdt: '+10:30',
  awst: '+8',
};

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface WrittenDate {
  /** `2027-03-01` */
  date: string;
  /** Milliseconds into the day. */
  time: number;
  /** Minutes ahead of UTC, if it says. */
  offset?: number;
  /** For a date all in figures: whether 13 or more shows which comes first, or it could be either. */
  order?: DateOrder | 'either';
}

const fullYear = (year: string) =>
  year.length > 2 ? year : `${Number(year) < 70 ? 20 : 19}${year}`;
const iso = (year: string, month: string | number, day: string) =>
  `${fullYear(year)}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;

function dayOf(text: string): Pick<WrittenDate, 'date' | 'order'> | undefined {
  const [, year, month, day] = /^(\d{4})[-/.]?(\d\d|\d(?=\D))[-/.]?(\d\d?)$/.exec(text) ?? [];
  if (year && month && day) return { date: iso(year, month, day) };

  const [, first, second, last] = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d\d|\d{4})$/.exec(text) ?? [];
  if (first && second && last) {
    if (Number(second) > 12) return { date: iso(last, first, second), order: 'monthFirst' };
    const order =
      Number(first) > 12 ? 'dayFirst' : Number(first) === Number(second) ? undefined : 'either';
    return { date: iso(last, second, first), order };
  }

  const words =
    text
      .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
      .match(/[a-z]+|\d+/g) ?? [];
  const named = MONTHS.findIndex((name) => words.some((word) => word.startsWith(name))) + 1;
  const [dayNumber, yearNumber] = words.filter((word) => /^\d/.test(word));
  return named && dayNumber && yearNumber && words.length === 3
    ? { date: iso(yearNumber, named, dayNumber) }
    : undefined;
}

function offsetOf(zone: string) {
  const [, sign, hours = 0, minutes = 0] =
    /([+-])(\d\d?):?(\d\d)?$/.exec(ZONES[zone] ?? zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

export function parseDate(written: string): WrittenDate | undefined {
  if (written.length > 80) return undefined;
  // Excel's count of days, from a cell that lost its format. These are the years 1982 to 2064.
  const isSerial = /^[345]\d{4}(\.\d+)?$/.test(written);
  const text = (isSerial ? fromSerial(Number(written)).toISOString().slice(0, 19) : written)
    .normalize('NFKC')
    .toLowerCase();
  const [clock = '', hour = '0', minute = 0, second = 0, fraction = '0', half, zone] =
    TIME.exec(text) ?? [];
  const day = dayOf(text.slice(0, text.length - clock.length));
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  if (
    !day ||
    !isCalendarDate(day.date) ||
    Number(hour) > 23 ||
    Number(minute) > 59 ||
    Number(second) > 59
  )
    return undefined;
  const time =
    hours * HOUR + Number(minute) * MINUTE + Math.floor(Number(`${second}.${fraction}`) * 1_000);
  return { ...day, time, offset: zone ? offsetOf(zone) : undefined };
}

/** A date that could be either is parsed day first. This is its other reading. */
export const swapped = (written: WrittenDate): WrittenDate => ({
  ...written,
  date: written.date.replace(/-(\d\d)-(\d\d)$/, '-$2-$1'),
});

/** `2026-12-03` as `3 December 2026`. */
export const inWords = (date: string): string =>
  DateTime.fromISO(date, { locale: 'en-AU' }).toFormat('d MMMM yyyy');

/** Rewrites a month-first date that could be read either way, so that it cannot. */
export function withMonthInWords(cell: string): string {
  const written = parseDate(cell.trim());
  return written?.order === 'either'
    ? cell.replace(/\d\d?[-/. ]\d\d?[-/. ]\d+/, inWords(swapped(written).date))
    : cell;
}

/** Turns written dates into instants. One with no zone of its own is in the agency's. */
export function instantsIn(timeZone: string): (written: WrittenDate) => Date {
  const zone = IANAZone.create(timeZone);
  // Asking for an offset is slow, and only on two days a year does it change within the day.
  const steady = new Map<string, number | undefined>();
  return ({ date, time, offset }) => {
    const midnight = Date.parse(date);
    if (offset === undefined && !steady.has(date)) {
      const [before, after] = [-15, 37].map((hours) => zone.offset(midnight + hours * HOUR));
      steady.set(date, before === after ? before : undefined);
    }
    const known = offset ?? steady.get(date);
    if (known !== undefined) return new Date(midnight + time - known * MINUTE);
    return DateTime.fromMillis(midnight + time, { zone: 'utc' })
      .setZone(zone, { keepLocalTime: true })
      .toJSDate();
  };
}
