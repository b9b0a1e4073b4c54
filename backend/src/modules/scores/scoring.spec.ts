import fc from 'fast-check';
import { nearnessTo } from './nearness.js';
import { quoterOf } from './quotes.js';
import { fitOf } from './scoring.js';

test.each([
  ['Melbourne', 'St Kilda', 1, '6 km away'],
  ['Melbourne', 'Southbank 3006', 1, '1 km away'],
  ['Albury NSW', 'Wodonga VIC', 1, '6 km away'],
  ['Melbourne VIC', 'Mildura VIC', 0, '476 km away'],
  ['Melbourne or Sydney', 'Parramatta', 1, '20 km away'],
  ['Melbourne/Sydney', 'Parramatta', 1, '20 km away'],
  ['Melbourne', 'Berlin, Germany', 0, 'lives overseas'],
  ['Richmond', 'Penrith', 1, '17 km away'],
  ['Victoria', 'Mildura', 1, 'same state'],
  ['Victoria', 'Dubbo', 0, 'lives in NSW'],
  ['Melbourne', 'Little Nowhere VIC', null, 'in VIC, distance not known'],
  ['Melbourne', 'Little Nowhere', null, 'location not known'],
  ['Melbourne', 'Auckland, New Zealand', 0, 'lives overseas'],
])('for a Sydney agency’s role in %s, %s earns %s', (role, location, share, text) => {
  expect(nearnessTo(role, 'NSW')(location)).toMatchObject({ share, text });
});

test('not knowing something never scores below knowing the worst of it', () => {
  const brief = {
    skills: ['a', 'b', 'c'],
    minYearsExperience: 4,
    salaryMax: 80_000,
    nearnessOf: nearnessTo('Geelong', 'VIC'),
  };
  const profile = fc.record({
    skillsFound: fc.nat(3),
    listsSkills: fc.boolean(),
    years: fc.option(fc.nat(9)),
    location: fc.constantFrom('Geelong', 'Melbourne', 'Perth', null),
    salary: fc.option(fc.nat(150_000)),
  });
  const ends = fc.constantFrom(
    [{ years: null }, { years: 0 }, { years: 4 }],
    [{ location: null }, { location: 'Perth' }, { location: 'Geelong' }],
    [{ salary: null }, { salary: 200_000 }, { salary: 1 }],
    [
      { skillsFound: 0, listsSkills: false },
      { skillsFound: 0, listsSkills: true },
      { skillsFound: 3 },
    ],
  );
  fc.assert(
    fc.property(profile, ends, (person, changes) => {
      const [unknown, worst, best] = changes.map(
        (one) => fitOf(brief, { ...person, ...one }).score,
      );
      fc.pre(unknown !== null);
      expect([0 <= worst, worst <= unknown, unknown <= best, best <= 100]).not.toContain(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a quote is the sentence with the words, cut to those around them', () => {
  const filler = 'and so on '.repeat(30);
  const quote = quoterOf(
    `• Ran payroll. Led DOOR knocking crews\nGrew residential solar\nsales by half\n${filler}used Xero daily ${filler}\nC, C++`,
  );
  expect(quote(['Door-to-door', 'door knocking'])).toBe('Led DOOR knocking crews');
  expect(quote(['Solar sales'])).toBe('Grew residential solar sales by half');
  expect(quote(['Xero'])).toMatch(/^….{20,100}Xero daily.{0,30}…$/);
  expect([quote(['C++']), quote(['Pay'])]).toEqual(['C, C++', null]);
});
