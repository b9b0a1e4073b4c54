import fc from 'fast-check';
import { DateTime } from 'luxon';
import { addDays, calendarDate, formatCalendarDate, formatDateTime } from './dates.js';

test.each([
  ['2027-01-14T22:30Z', 'Australia/Melbourne', '15 Jan 2027, 9:30 am AEDT'],
  ['2027-01-14T22:30Z', 'Australia/Brisbane', '15 Jan 2027, 8:30 am AEST'],
  ['2027-06-30T02:30Z', 'Australia/Adelaide', '30 Jun 2027, 12:00 pm ACST'],
  ['2027-09-01T14:05Z', 'Australia/Sydney', '2 Sep 2027, 12:05 am AEST'],
])('%s in %s reads %s', (instant, zone, expected) => {
  expect(formatDateTime(instant, zone)).toBe(expected);
});

test('a calendar date is written with no time zone at all', () => {
  expect(formatCalendarDate('2027-03-01')).toBe('1 Mar 2027');
});

test('days after an instant agree with Luxon, across daylight saving', () => {
  const instants = fc.date({
    min: new Date('2026-01-01'),
    max: new Date('2032-01-01'),
    noInvalidDate: true,
  });
  const zones = fc.constantFrom('Australia/Melbourne', 'Australia/Adelaide', 'Australia/Perth');
  fc.assert(
    fc.property(instants, zones, fc.nat(400), (instant, zone, days) => {
      expect(addDays(calendarDate(instant, zone), days)).toBe(
        DateTime.fromJSDate(instant, { zone }).plus({ days }).toISODate(),
      );
    }),
    { seed: 2, numRuns: 500 },
  );
});
