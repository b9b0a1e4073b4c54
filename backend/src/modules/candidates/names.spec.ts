import fc from 'fast-check';
import { areClearlyDifferent } from './names.js';

test.each([
  ['Hal Rivers', 'Tess Rivers', true],
  ['Paul Rossi', 'Paula Rossi', true],
  ['Daniel Ng', 'Danielle Ng', true],
  ['Mr Hal Rivers', 'Mrs Tess Rivers', true],
  ['Hal T Rivers', 'Tess Rivers', true],
  ['李明', '李华', true],
  ['Sam Okafor', 'Samuel Okafor', false],
  ['S. Okafor', 'Dr Sam Okafor', false],
  ['Zoë Park', 'ZOE PARK-LEE', false],
  ['Nadia Louise Perrin', 'Louise Perrin', false],
  ['Tess Rivers', 'Tess Okafor', false],
  ['Li Ming', 'Ming Li', false],
  ['Mei Ling Tan', 'Meiling Tan', false],
])('%s and %s are clearly different: %s', (one, other, expected) => {
  expect(areClearlyDifferent(one, other)).toBe(expected);
});

test('order does not matter, and no name differs from itself', () => {
  const name = fc.stringMatching(/^[abé ,.-]{0,12}$/);
  fc.assert(
    fc.property(name, name, (one, other) => {
      expect(areClearlyDifferent(one, other)).toBe(areClearlyDifferent(other, one));
      expect(areClearlyDifferent(one, one.toUpperCase())).toBe(false);
    }),
    { seed: 1 },
  );
});
