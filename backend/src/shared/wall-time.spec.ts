import { instantAt, wallTime } from './wall-time.js';

test.each([
  ['2027-01-15T09:30', 'Australia/Melbourne', '2027-01-14T22:30:00.000Z'],
  ['2027-06-30T00:05', 'Australia/Adelaide', '2027-06-29T14:35:00.000Z'],
  // The clocks go back, so this time happens twice.
  ['2027-04-04T02:30', 'Australia/Melbourne', '2027-04-03T16:30:00.000Z'],
])('%s in %s is %s, and back', (wall, zone, instant) => {
  expect(instantAt(wall, zone).toISOString()).toBe(instant);
  expect(wallTime(instant, zone)).toBe(wall);
});

test('a time that the clocks skip moves an hour on', () => {
  const zone = 'Australia/Melbourne';
  expect(wallTime(instantAt('2027-10-03T02:30', zone), zone)).toBe('2027-10-03T03:30');
});
