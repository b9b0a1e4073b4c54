import fc from 'fast-check';
import { formatAbn } from '../../shared/parties.js';
import { isAbn } from './abn.js';

test('the check accepts a real ABN however it is spaced, and refuses its neighbour', () => {
  expect(['51 824 753 556', '51824753556', '51 824 753 557', '5182475355'].map(isAbn)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(formatAbn('51824753556')).toBe('51 824 753 556');
});

test('any one wrong digit is caught', () => {
  fc.assert(
    fc.property(fc.nat(10), fc.integer({ min: 1, max: 9 }), (at, by) => {
      const digits = [...'51824753556'];
      digits[at] = String((Number(digits[at]) + by) % 10);
      return !isAbn(digits.join(''));
    }),
    { seed: 3, numRuns: 300 },
  );
});
