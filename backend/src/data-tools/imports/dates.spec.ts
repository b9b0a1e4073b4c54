import fc from 'fast-check';
import { DateTime } from 'luxon';
import { instantsIn, parseDate } from './dates.js';

const FORMATS = [
  'd/M/yyyy',
  'dd/MM/yy',
  'dd-MM-yyyy',
  'd.M.yyyy',
  'yyyy-MM-dd',
  'yyyy/M/d',
  'yyyyMMdd',
  'd MMM yyyy',
  'dd-MMM-yy',
  'cccc, d MMMM yyyy',
  'MMMM d, yyyy',
];
const TIMES = ['', ' HH:mm', ' H:mm:ss', ', h:mm a', "'T'HH:mm:ssZZ"];

test('a date reads back as it was written, in each spelling and through daylight saving', () => {
  const zone = 'Australia/Adelaide';
  const toInstant = instantsIn(zone);
  const minutes = fc.integer({
    min: Date.parse('2000-01-01') / 60_000,
    max: Date.parse('2040-01-01') / 60_000,
  });
  fc.assert(
    fc.property(
      minutes,
      fc.constantFrom(...FORMATS),
      fc.constantFrom(...TIMES),
      (minute, date, time) => {
        const instant = DateTime.fromMillis(minute * 60_000, { zone, locale: 'en-US' });
        const written = instant.toFormat(date + time);
        const read = DateTime.fromJSDate(toInstant(parseDate(written)), { zone, locale: 'en-US' });
        expect([read.toISODate(), read.toFormat(date + time)]).toEqual([
          instant.toISODate(),
          written,
        ]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['2027-10-03 01:30', '2027-10-02T15:30:00.000Z'],
  ['2027-10-03 03:30', '2027-10-02T16:30:00.000Z'],
  ['46447', '2027-02-28T13:00:00.000Z'],
])('%s in Melbourne is %s', (written, expected) => {
  expect(instantsIn('Australia/Melbourne')(parseDate(written)).toISOString()).toBe(expected);
});

test.each(['31/02/2026', '13/13/2026', 'March', 'March 2026', '1/2/2026 25:00', 'soon'])(
  '%s is no date',
  (text) => {
    expect(parseDate(text)).toBeUndefined();
  },
);
