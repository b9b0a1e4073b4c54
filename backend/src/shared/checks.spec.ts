import fc from 'fast-check';
import { WORK_RESULTS, workStatusOf } from './checks.js';
import { addDays } from './dates.js';

test('a right to work warns for its last 30 days, and lasts through its day of expiry', () => {
  const days = fc.integer({ min: -60, max: 60 });
  fc.assert(
    fc.property(fc.constantFrom(...WORK_RESULTS), days, days, (result, offset, left) => {
      const today = addDays('2028-02-15', offset);
      const status = workStatusOf({ result, expiresOn: addDays(today, left) }, today);
      expect(status === 'expired').toBe(result !== 'none' && left < 0);
      expect(status === 'expiring').toBe(result !== 'none' && left >= 0 && left <= 30);
      expect(workStatusOf({ result, expiresOn: null }, today)).toBe(result);
    }),
    { seed: 1, numRuns: 500 },
  );
});
