import fc from 'fast-check';
import { briefFrom, placeIn, yearsIn } from './enquiry.js';

const read = (answers) =>
  briefFrom({ createdAt: new Date('2027-02-01T00:00:00Z'), ...answers }, '2027-02-03');

test.each([
  ['We open in Ballarat in March.', 'Ballarat'],
  ['Starting in March, for our Geelong office.', 'Geelong'],
  ['Two reps based in St Kilda, VIC please', 'St Kilda, VIC'],
  ['A Perth-based role', 'Perth'],
  ['Sale closing is the main skill. Young team.', undefined],
  ['Must be strong in Excel', undefined],
])('the place in “%s”', (message, place) => expect(placeIn(message)).toBe(place));

test.each([
  ['$70,000 to $85,000', 70_000, 85_000],
  ['80-90k + super', 80_000, 90_000],
  ['$75,000 plus commission', 75_000, 75_000],
  ['up to 95k', null, 95_000],
  ['$35 an hour', null, null],
  ['90k - 70k', null, null],
  ['Competitive', null, null],
])('the pay in “%s”', (salary, salaryMin, salaryMax) =>
  expect(read({ salary })).toMatchObject({ salaryMin, salaryMax }),
);

test('a range of hires gives its least, and a timeline a date unless that has passed', () => {
  expect(read({ teamSize: '2-3', urgency: '1-2-weeks' })).toMatchObject({
    places: 2,
    startsOn: '2027-02-15',
  });
  expect(read({ teamSize: 'a few', urgency: 'immediate' })).toMatchObject({
    places: 1,
    startsOn: null,
  });
  expect(
    briefFrom({ createdAt: new Date('2026-02-01'), urgency: 'month' }, '2027-02-03').startsOn,
  ).toBeNull();
});

test('years are of experience, never of age', () => {
  expect(['2+ years in sales', '3-5 yrs B2B', '18 years old'].map(yearsIn)).toEqual([
    2,
    3,
    undefined,
  ]);
});

test('whatever was typed gives a brief that a role can take', () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^[$\dk, .+-]{0,20}$/));
  fc.assert(
    fc.property(
      fc.record({ salary: text, teamSize: text, message: text, urgency: text }),
      (answers) => {
        const { places, salaryMin, salaryMax } = read(answers);
        expect(places >= 1 && places <= 1_000 && (salaryMin ?? 0) <= (salaryMax ?? Infinity)).toBe(
          true,
        );
      },
    ),
    { seed: 18 },
  );
});
