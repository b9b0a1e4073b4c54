import fc from 'fast-check';
import { isSameName } from './names.js';

test.each([
  ['Jo Citizen', 'jo  citizen', true],
  ['Jo Citizen', 'Citizen, Joanne Mae', true],
  ['Dr Zoë O’Neil', 'Z. ONeil', true],
  ['Anna', 'Anna Lee', true],
  ['Anna Lee', 'Ben Lee', false],
  ['Paul Lee', 'Paula Lee', false],
  ['Anna Lee', 'Anna Ng', false],
  ['Lee Lee', 'Ben Lee', false],
  ['王伟', '王芳', false],
  ['???', 'Ben Lee', false],
])('%s and %s could be one person: %s', (one, two, expected) => {
  expect(isSameName(one, two)).toBe(expected);
});

test('a name is the same as itself, and the order of the two does not matter', () => {
  const name = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[ab ]{0,9}$/));
  fc.assert(
    fc.property(
      name,
      name,
      (one, two) => isSameName(one, one) && isSameName(one, two) === isSameName(two, one),
    ),
    { seed: 1 },
  );
});
