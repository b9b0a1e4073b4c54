import fc from 'fast-check';
import { DEFAULT_SITE } from '../../core/settings/site.defaults.js';
import { markSamples, readsLikeASample } from './samples.js';

test('everything that ships is marked', () => {
  const marks = Object.values(markSamples(DEFAULT_SITE))
    .flat()
    .map(({ isSample }) => isSample);
  expect(marks).toEqual(Array(7).fill(true));
});

test('a sample with up to three words changed, or cut short, is still one', () => {
  const quotes = fc.constantFrom(...DEFAULT_SITE.testimonials.map(({ quote }) => quote));
  fc.assert(
    fc.property(quotes, fc.array(fc.nat(20), { maxLength: 3 }), (quote, places) => {
      const words = quote.split(' ');
      const reworded = words.map((word, at) => (places.includes(at) ? 'fantastic' : word));
      return (
        readsLikeASample(reworded.join(' ').toUpperCase()) &&
        readsLikeASample(words.slice(0, 8).join(' '))
      );
    }),
    { seed: 4, numRuns: 200 },
  );
});

test.each([
  'Great.',
  'I would have been lost without them. We met two people and hired one by Thursday.',
  '非常好',
])('the owner’s own words are not: %s', (text) => expect(readsLikeASample(text)).toBe(false));
