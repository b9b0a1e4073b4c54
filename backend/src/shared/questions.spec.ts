import fc from 'fast-check';
import { describeMustHave, misses, readAnswer } from './questions.js';

const SEEDED = { seed: 17, numRuns: 200 };
const question = (fields) => ({ choices: [], accepted: [], min: null, max: null, ...fields });
const end = fc.option(fc.nat(20));

test('a number misses only outside its range, however it was written', () => {
  fc.assert(
    fc.property(fc.nat(20), end, end, (amount, min, max) => {
      const asked = question({ kind: 'number', min: min && min * 1_000, max: max && max * 1_000 });
      const isInside = (min === null || amount >= min) && (max === null || amount <= max);
      for (const typed of [`${amount}k`, `$${(amount * 1_000).toLocaleString('en-AU')}`])
        expect(misses(asked, readAnswer(asked, typed))).toBe(!isInside);
    }),
    SEEDED,
  );
});

test('a choice misses only a must-have that does not accept it', () => {
  const choices = ['Days', 'Nights', 'Weekends'];
  fc.assert(
    fc.property(
      fc.subarray(choices),
      fc.constantFrom(...choices),
      fc.boolean(),
      (accepted, one, was) => {
        const asked = question({ kind: 'choice', choices, accepted });
        const isMustHave = describeMustHave(asked) !== null;
        expect(misses(asked, readAnswer(asked, one.toUpperCase()), was)).toBe(
          isMustHave && !accepted.includes(one),
        );
        expect(misses(asked, 'No longer offered', was)).toBe(isMustHave && was);
      },
    ),
    SEEDED,
  );
});

test.each(['35', '70-80k', 'negotiable', '-80000', '1e5', '99999999999'])(
  '%s is not a yearly salary',
  (typed) => {
    expect(readAnswer(question({ kind: 'number', topic: 'pay' }), typed)).toBeUndefined();
  },
);

test.each([
  ['2 weeks', '2'],
  ['1wk', '1'],
  ['2 months', undefined],
  ['weeks', undefined],
])('notice of “%s” is read as %s', (typed, weeks) => {
  expect(readAnswer(question({ kind: 'number', topic: 'notice' }), typed)).toBe(weeks);
});
