import fc from 'fast-check';
import { expect, test } from 'playwright/test';
import { merge } from '../admin-console/src/ui/form/merge.ts';

const term = (n, changes) => ({ heading: `Term ${n}`, text: `Text ${n}`, ...changes });
const NUMBERS = [1, 2, 3, 4, 5, 6, 7];
const base = NUMBERS.map((n) => term(n));

/** Removes some terms, rewrites one field of others, and adds some of its own. */
const edits = (field, firstNew) =>
  fc
    .record({ removed: fc.subarray(NUMBERS), edited: fc.subarray(NUMBERS), added: fc.nat(2) })
    .map(({ removed, edited, added }) => {
      const changesTo = (n) => (edited.includes(n) ? { [field]: `New ${field} ${n}` } : {});
      const extras = Array.from({ length: added }, (_, at) => term(firstNew + at));
      const kept = NUMBERS.filter((n) => !removed.includes(n));
      return {
        kept,
        edited,
        changesTo,
        extras,
        list: [...kept.map((n) => term(n, changesTo(n))), ...extras],
      };
    });

test('a merged list has both sides’ removals, edits and additions, and nothing twice', () => {
  const property = fc.property(edits('text', 10), edits('heading', 20), (mine, theirs) => {
    const survivors = mine.kept.filter((n) => theirs.kept.includes(n) || mine.edited.includes(n));
    const expected = survivors.map((n) =>
      term(n, { ...(theirs.kept.includes(n) && theirs.changesTo(n)), ...mine.changesTo(n) }),
    );
    const sorted = (list) => list.map((entry) => JSON.stringify(entry)).sort();
    expect(sorted(merge(base, mine.list, theirs.list))).toEqual(
      sorted([...expected, ...mine.extras, ...theirs.extras]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('either side’s new order is kept with the other’s edit', () => {
  const edited = base.with(0, term(1, { text: 'Edited' }));
  expect(merge(base, base.toReversed(), edited)).toEqual(edited.toReversed());
  expect(merge(base, edited, base.toReversed())).toEqual(edited.toReversed());
});

test('what was typed wins a clash, and a blank input is no edit', () => {
  expect(
    merge({ fee: 1, phone: null }, { fee: 2, phone: '' }, { fee: 3, phone: '0491 570 156' }),
  ).toEqual({ fee: 2, phone: '0491 570 156' });
});
