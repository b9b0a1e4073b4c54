import fc from 'fast-check';
import { excerpt } from '../../src/shared/text.js';

test('an excerpt ends on a whole word, unless that would lose a long one', () => {
  expect([
    excerpt('He lives ten minutes away', 15),
    excerpt('He lives ten minutes away', 12),
    excerpt('See https://example.com/a/long/address', 30),
    excerpt('Short', 5),
  ]).toEqual(['He lives ten…', 'He lives ten…', 'See https://example.com/a/long…', 'Short']);
});

test('an excerpt is the start of its text, within its length, with no character split', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '😀'),
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 30 }), (whole, length) => {
      const kept = Array.from(excerpt(whole, length).replace(/…$/, ''));
      expect(kept).toEqual(Array.from(whole).slice(0, Math.min(kept.length, length)));
    }),
    { seed: 1 },
  );
});
