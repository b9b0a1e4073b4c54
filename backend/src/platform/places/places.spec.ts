import fc from 'fast-check';
import { isAbroad, likelyTownsOf, nearestOf, placeOf } from './places.js';
import { kilometresBetween, labelOf, townsStartingWith } from './towns.js';

const read = (location) => {
  const place = placeOf(location);
  return place && (place.towns[0] ? labelOf(place.towns[0]) : place.state);
};

test.each([
  ['Geelong', 'Geelong VIC'],
  ['Torquay VIC 3228, Australia', 'Torquay VIC'],
  ['Torquay 4655', 'Torquay QLD'],
  ['St Kilda', 'St Kilda VIC'],
  ['saint kilda east', 'St Kilda East VIC'],
  ['Southbank 3006', 'Southbank VIC'],
  ['Mt. Gambier', 'Mount Gambier SA'],
  ['O’Connor ACT', "O'Connor ACT"],
  ['Western Sydney', 'Western Sydney NSW'],
  ['Victoria Park, Western Australia', 'Victoria Park WA'],
  ['Perth', 'Perth WA'],
  ['Perth, TAS', 'Perth TAS'],
  ['Richmond, Sydney', 'Richmond NSW'],
  ['12 Sydney Road, Brunswick', 'Brunswick VIC'],
  ['4 Victoria St, Newcastle', 'Newcastle NSW'],
  ['Unit 2/1450 High Street Kew', 'Kew VIC'],
  ['Melbourne (hybrid, 2 days work from home)', 'Melbourne VIC'],
  ['Sydney, New South Wales', 'Sydney NSW'],
  ['3000', 'Melbourne VIC'],
  ['2612', 'ACT'],
  ['Little Nowhere, Qld', 'QLD'],
  ['South Australia', 'SA'],
  ['Armidale, New England', 'Armidale NSW'],
  ['Melbourne (moved from the UK)', 'Melbourne VIC'],
  ['Denmark', 'Denmark WA'],
  ['Texas, QLD', 'QLD'],
  ['Hamilton New Zealand 3204', undefined],
  ['Auckland 1010', undefined],
  ['Kingston, Jamaica', undefined],
  ['Newcastle, UK', undefined],
  ['Melbourne, FL 32901', undefined],
  ['Victoria, BC', undefined],
  ['Remote (Australia)', undefined],
  ['To be confirmed', undefined],
  ['constructor', undefined],
])('%s is read as %s', (location, expected) => {
  expect(read(location)).toBe(expected);
});

test('New South Wales is not abroad, and Wales is', () => {
  expect(['Dubbo, New South Wales', 'Cardiff, Wales'].map(isAbroad)).toEqual([false, true]);
});

test('distances are those of the map', () => {
  const km = (from, to) => nearestOf(likelyTownsOf(placeOf(from)), placeOf(to).towns).km;
  expect(km('St Kilda', 'Melbourne')).toBeCloseTo(6, 0);
  expect(km('Sydney', 'Melbourne') / 713).toBeCloseTo(1, 2);
  expect(km('Richmond', 'Adelaide')).toBeLessThan(5);
  expect(km('Perth', 'Launceston')).toBeGreaterThan(2_500);
});

test('every town is found again from its own label', () => {
  const towns = [...'abcdefghijklmnopqrstuvwxyz'].flatMap(townsStartingWith);
  expect(towns.length).toBeGreaterThan(3_800);
  const lost = towns.filter((town) => !placeOf(labelOf(town))?.towns.includes(town));
  expect(lost.map(labelOf)).toEqual([]);
  const town = fc.constantFrom(...towns);
  fc.assert(
    fc.property(town, town, town, (a, b, c) => {
      const detour = kilometresBetween(a, b) + kilometresBetween(b, c);
      expect(kilometresBetween(c, a)).toBeLessThanOrEqual(detour + 1e-6);
    }),
    { seed: 1 },
  );
});
