import { dueAtOf } from './due-at.js';

// Daylight saving ends in Melbourne on 4 April 2027.
test.each([
  ['2027-04-03T10:00+11:00', 24, 'hours', 'Melbourne', '2027-04-04T09:00+10:00'],
  ['2027-04-03T00:05+11:00', 1, 'days', 'Melbourne', '2027-04-04T23:59:59.999+10:00'],
  ['2027-03-25T23:55+11:00', 14, 'days', 'Melbourne', '2027-04-08T23:59:59.999+10:00'],
  ['2027-03-01T01:00+11:00', 7, 'days', 'Perth', '2027-03-07T23:59:59.999+08:00'],
])('issued at %s with %i %s to pay, in %s', (issuedAt, amount, unit, city, due) => {
  expect(dueAtOf(new Date(issuedAt), { amount, unit }, `Australia/${city}`)).toEqual(new Date(due));
});
