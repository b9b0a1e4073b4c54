import fc from 'fast-check';
import { expect, test } from 'playwright/test';
import { neighbourOf } from '../admin-console/src/ui/panel/neighbour.ts';

const PER_PAGE = 4;

const pageOf = (all, offset) => ({
  ids: all.slice(offset, offset + PER_PAGE),
  offset,
  total: all.length,
});

/** Steps as the panel does, turning the page when it must. */
function stepFrom(id, step, all, seen) {
  const here = neighbourOf(id, step, pageOf(all, seen.offset), seen);
  if (here !== 'unloaded') return here;
  return neighbourOf(id, step, pageOf(all, seen.offset + step * PER_PAGE), seen);
}

test('Next and Previous reach the true neighbour, whether or not the record has left the list', () => {
  const cases = fc.record({
    all: fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { minLength: 1, maxLength: 14 }),
    at: fc.nat(),
    step: fc.constantFrom(1, -1),
    hasLeft: fc.boolean(),
  });
  fc.assert(
    fc.property(cases, ({ all, at, step, hasLeft }) => {
      const index = at % all.length;
      const seen = pageOf(all, index - (index % PER_PAGE));
      const now = hasLeft ? all.toSpliced(index, 1) : all;
      expect(stepFrom(all[index], step, now, seen)).toBe(all[index + step]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a newcomer that pushes the record onto the next page repeats nobody', () => {
  const seen = pageOf([1, 2, 3, 4, 5], 0);
  expect(stepFrom(4, 1, [9, 1, 2, 3, 4, 5], seen)).toBe(5);
  expect(stepFrom(4, -1, [9, 1, 2, 3, 4, 5], seen)).toBe(3);
});
