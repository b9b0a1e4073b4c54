import fc from 'fast-check';
import { addDays } from './dates.js';
import { spendWithin } from './spend.js';

test('however a year is cut in two, the shares of an entry add up to it', () => {
  const day = fc.integer({ min: 0, max: 364 }).map((days) => addDays('2027-01-01', days));
  fc.assert(
    fc.property(day, day, day, fc.integer({ min: 1, max: 1e9 }), (one, other, cut, amountCents) => {
      const [startsOn, endsOn] = [one, other].sort();
      const entry = { startsOn, endsOn, amountCents };
      const before = spendWithin(entry, { from: '2027-01-01', to: cut });
      const after = spendWithin(entry, { from: addDays(cut, 1), to: '2028-01-01' });
      expect(before + after).toBe(amountCents);
      expect(Math.min(before, after)).toBeGreaterThanOrEqual(0);
      if (cut < startsOn) expect(before).toBe(0);
      if (cut >= endsOn) expect(after).toBe(0);
    }),
    { seed: 19 },
  );
});
