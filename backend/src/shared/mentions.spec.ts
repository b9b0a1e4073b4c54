import fc from 'fast-check';
import { findMentions, handleOf, mentionProblems } from './mentions.js';

const member = (id, firstName, lastName, canOpen = true) => ({
  id,
  firstName,
  lastName,
  email: `staff${id}@example.com`,
  canOpen,
});

const TEAM = [
  member(1, 'Sam', 'Lee'),
  member(2, 'Sam', 'O’Neil'),
  member(3, 'Zoë', 'Müller'),
  member(4, 'Mary', 'Ng'),
  member(5, 'Mary-Jane', 'van der Berg'),
  member(6, 'Bea', 'Counts', false),
  member(7, '', ''),
  member(8, 'Mia', 'Tran'),
  member(9, 'Mia', 'Books', false),
];

const found = (note, writerId = null) =>
  findMentions(note, TEAM, writerId).map(({ text, outcome, staffId }) => [
    text,
    staffId ?? outcome,
  ]);

test.each([
  ['@Sam Lee, can you ring?', [['@Sam Lee', 1]]],
  ["ask @sam o'neil.", [["@sam o'neil", 2]]],
  ['@Sam can you', [['@Sam', 'ambiguous']]],
  ['@Sam Leeds rang', [['@Sam', 'ambiguous']]],
  ['@Sam, Lee', [['@Sam', 'ambiguous']]],
  ['@Sam\nLee', [['@Sam', 'ambiguous']]],
  ['(@zoe muller)', [['@zoe muller', 3]]],
  ['@Zoe\u0308’s lead', [['@Zoe\u0308', 3]]],
  ['Rang.@Mary', [['@Mary', 4]]],
  ['@Mary-Jane van der Berg', [['@Mary-Jane van der Berg', 5]]],
  ['@Mary-Jane van is here', [['@Mary-Jane', 5]]],
  ['@Maryanne', [['@Maryanne', 'unknown']]],
  ['@Bea', [['@Bea', 'no_access']]],
  ['@Mia', [['@Mia', 8]]],
  ['@staff7', [['@staff7', 7]]],
  ['@staff1@example.com.', [['@staff1@example.com', 1]]],
  ['jo@mary.example, mary@zoe, https://example.com/@mary', []],
  ['Meet @ 3 or @4pm', []],
])('%j', (note, mentions) => {
  expect(found(note)).toEqual(mentions);
});

test('a writer means the other of their name, and notifies nobody by their own', () => {
  expect(found('@Sam', 1)).toEqual([['@Sam', 2]]);
  const own = findMentions('@Sam Lee', TEAM, 1);
  expect([own[0].outcome, mentionProblems(own)]).toEqual(['self', []]);
});

test('a colleague’s handle reaches them alone, whatever their names', () => {
  const name = fc.oneof(fc.constantFrom('Sam', 'sam', 'Lee', 'Zoë', 'Zoe', 'Jr.', ''), fc.string());
  fc.assert(
    fc.property(fc.array(fc.tuple(name, name), { minLength: 1, maxLength: 5 }), (names) => {
      const team = names.map(([first, last], at) => member(at + 1, first.trim(), last.trim()));
      for (const one of team) {
        const [mention] = findMentions(`Hi @${handleOf(one, team)}\n`, team, null);
        expect(mention).toMatchObject({ at: 3, staffId: one.id });
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
