// Assembled from parts, as en-AU patterns differ between ICU versions ("Sept", "June", "at"),
// and a date must read the same on the server, in every browser and in a PDF.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const formats = new Map<string | undefined, Intl.DateTimeFormat>();

let fallbackZone: string | undefined;
let readerZone: string | undefined;

/** For a page to call as it starts, with the agency's zone. */
export function setFallbackTimeZone(zone: string): void {
  [fallbackZone, readerZone] = [zone, undefined];
}

/** A browser may name no zone, or one that it cannot use, such as `Etc/Unknown`. */
function browserTimeZone() {
  try {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if (!timeZone) return undefined;
    Intl.DateTimeFormat('en-AU', { timeZone });
    return timeZone;
  } catch {
    return undefined;
  }
}

/** What a page shows a time in when no zone is named. Found when first needed, as `Intl` is slow to load. */
export const readerTimeZone = (): string | undefined =>
  (readerZone ??= fallbackZone && (browserTimeZone() ?? fallbackZone));

function partsOf(instant: Date | string, timeZone = readerTimeZone()) {
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en-AU', {
      timeZone,
      weekday: 'short',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: 'numeric',
      minute: '2-digit',
      hour12: true,
      timeZoneName: 'short',
    });
    formats.set(timeZone, format);
  }
  const parts = format.formatToParts(new Date(instant));
  return (type: Intl.DateTimeFormatPartTypes) =>
    parts.find((part) => part.type === type)?.value ?? '';
}

/** The day, as `2027-01-15`, on which an instant falls in a time zone (by default the reader's). */
export function calendarDate(instant: Date | string, timeZone?: string): string {
  const part = partsOf(instant, timeZone);
  return `${part('year')}-${part('month')}-${part('day')}`;
}

export const isCalendarDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^[12]\d{3}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  addDays(text, 0) === text;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const isWeekend = (date: string): boolean => new Date(date).getUTCDay() % 6 === 0;

/** `2027-03-01` as `1 Mar 2027`, wherever the reader is. */
export function formatCalendarDate(date: string): string {
  const [year, month, day] = date.split('-');
  return `${Number(day)} ${MONTHS[Number(month) - 1] ?? ''} ${year ?? ''}`;
}

/** `15 Jan 2027` */
export const formatDate = (instant: Date | string, timeZone?: string): string =>
  formatCalendarDate(calendarDate(instant, timeZone));

/** `9:30 am` */
export function formatTime(instant: Date | string, timeZone?: string): string {
  const part = partsOf(instant, timeZone);
  return `${part('hour')}:${part('minute')} ${part('dayPeriod').toLowerCase()}`;
}

/** `AEDT` */
export const zoneNameAt = (instant: Date | string, timeZone?: string): string =>
  partsOf(instant, timeZone)('timeZoneName');

/** `15 Jan 2027, 9:30 am AEDT` */
export const formatDateTime = (instant: Date | string, timeZone?: string): string =>
  `${formatDate(instant, timeZone)}, ${formatTime(instant, timeZone)} ${zoneNameAt(instant, timeZone)}`;

/** `Fri 15 Jan 2027, 9:30 am AEDT`, for a time that someone has to keep. */
export const formatAppointment = (instant: Date | string, timeZone?: string): string =>
  `${partsOf(instant, timeZone)('weekday')} ${formatDateTime(instant, timeZone)}`;
