import fc from 'fast-check';
import { HOUR } from '../../shared/dates.js';
import { BusinessCalendar } from './business-calendar.js';
import { DEFAULT_BUSINESS } from './business.defaults.js';

const calendarOf = (settings = {}) => BusinessCalendar.of({ ...DEFAULT_BUSINESS, ...settings });

test.each([
  ['VIC', '2026-12-18', '2027-01-06'],
  ['QLD', '2026-12-23', '2027-01-11'],
  ['NSW', '2027-01-16', '2027-02-01'],
  ['VIC', '2027-03-01', '2027-03-16'],
  ['NSW', '2027-03-01', '2027-03-15'],
  ['NSW', '2027-04-16', '2027-05-03'],
])('in %s, the tenth business day after %s is %s', async (state, start, end) => {
  const calendar = await calendarOf({ state });
  expect(calendar.addBusinessDays(start, 10)).toBe(end);
});

test.each([
  ['within a day', '2027-02-02T10:00+11:00', '2027-02-02T14:00+11:00', {}],
  ['overnight', '2027-02-02T15:30+11:00', '2027-02-03T11:30+11:00', {}],
  ['over Christmas', '2026-12-24T16:00+11:00', '2026-12-29T12:00+11:00', {}],
  ['as daylight saving ends', '2027-04-02T20:00+11:00', '2027-04-05T13:00+10:00', {}],
  [
    'past a closed day',
    '2027-02-02T17:00+11:00',
    '2027-02-04T13:00+11:00',
    { closedDates: ['2027-02-03'] },
  ],
  [
    'in Adelaide',
    '2027-02-02T06:00+10:30',
    '2027-02-02T12:30+10:30',
    { timeZone: 'Australia/Adelaide', opensAt: '08:30' },
  ],
])('four business hours %s', async (_, from, expected, settings) => {
  expect((await calendarOf(settings)).shift(new Date(from), 4 * HOUR)).toEqual(new Date(expected));
});

test('counting back from now and forward from an enquiry agree on who is overdue', async () => {
  const calendar = await calendarOf();
  const halfHours = (count) => count * (HOUR / 2);
  fc.assert(
    fc.property(fc.nat(17_520), fc.nat(240), (start, wait) => {
      const since = new Date(Date.parse('2026-12-01') + halfHours(start));
      const now = new Date(since.getTime() + halfHours(wait));
      return calendar.shift(since, 4 * HOUR) <= now === since <= calendar.shift(now, -4 * HOUR);
    }),
    { seed: 5, numRuns: 400 },
  );
});
