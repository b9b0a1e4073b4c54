import fc from 'fast-check';
import { COMMON_SKILLS, suggestFrom } from './suggestions.js';

const from = (text, name = 'cv.pdf') => suggestFrom(text, name, COMMON_SKILLS);

test.each([
  ['CURRICULUM VITAE\nMARY-JANE O’BRIEN', 'Mary-Jane O’Brien'],
  ['Resume of Linh Nguyễn', 'Linh Nguyễn'],
  ['Name: Tom McLeod', 'Tom McLeod'],
  ['Jo van der Berg | jo@example.com', 'Jo van der Berg'],
  ['Sales Representative\nSam Okafor, MBA', 'Sam Okafor'],
  ['李明\n销售', '李明'],
  ['Professional Summary\nI sell things', null],
])('the name in %j is %j', (text, name) => {
  expect(from(text).fullName).toBe(name);
});

test.each([
  '0491 570 156',
  '+61 491 570 156',
  '(03) 5550 1234',
  '+61 (0)3 5550 1234',
  '0491-570-156',
  '+64 21 555 0123',
])('the phone %s is found among dates and an ABN', (phone) => {
  expect(from(`2019-2023 ABN 51 824 753 556\nM: ${phone}\n2020`).phone).toBe(phone);
});

test('a skill is whole words, in any case or punctuation', () => {
  expect(from('Xerox copiers, DOOR TO DOOR and microsoft\nexcel').skills).toEqual([
    'Door-to-door',
    'Microsoft Excel',
  ]);
});

test('whatever the text, a suggestion fits the field that it is for', () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom('Jo ', 'a@b.co', '04', '\n', '.'),
      fc.string({ unit: 'grapheme', maxLength: 1 }),
    ),
    size: 'medium',
  });
  fc.assert(
    fc.property(text, text, (body, name) => {
      const { fullName, email, phone } = from(body, name);
      expect(
        [fullName, email, phone].filter((value) => value === '' || value?.length > 200),
      ).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a referee’s details are not taken for the candidate’s', () => {
  const referees = 'Tom Baker\nReferees\nBob, bob@example.com, 0491 570 156\n';
  expect(suggestFrom(referees, 'cv.txt', [])).toMatchObject({ email: null, phone: null });
  expect(suggestFrom(`${referees}Contact\ntom@example.com`, 'cv.txt', []).email).toBe(
    'tom@example.com',
  );
});
