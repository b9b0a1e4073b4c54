import fc from 'fast-check';
import { DAY, HOUR } from '../../../shared/dates.js';
import { waitAfter } from './retry-schedule.js';

const now = new Date('2027-03-01T00:00:00Z');
const random = fc.double({ min: 0, max: 1, noNaN: true });

test('nine growing waits span about three days, and then it stops', () => {
  fc.assert(
    fc.property(fc.array(random, { minLength: 9, maxLength: 9 }), (draws) => {
      const waits = draws.map((draw, at) => waitAfter(at + 1, undefined, now, draw));
      expect(waits).toEqual(waits.toSorted((a, b) => a - b));
      const hours = waits.reduce((sum, wait) => sum + wait) / HOUR;
      expect(hours).toBeGreaterThan(71);
      expect(hours).toBeLessThan(76);
      expect(waitAfter(10, '5', now)).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test('whatever Retry-After says, the wait is never shorter, nor over a day', () => {
  const header = fc.oneof(fc.string(), fc.bigInt().map(String), fc.date().map(String));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), header, random, (failures, asked, draw) => {
      const wait = waitAfter(failures, asked, now, draw);
      expect(wait).toBeGreaterThanOrEqual(waitAfter(failures, undefined, now, draw));
      expect(wait).toBeLessThanOrEqual(DAY);
    }),
    { seed: 1 },
  );
  expect(waitAfter(1, '120', now)).toBe(120_000);
  expect(waitAfter(1, 'Mon, 01 Mar 2027 01:00:00 GMT', now)).toBe(HOUR);
});
