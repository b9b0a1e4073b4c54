import { placeOf } from './places.js';

test.each([
  ['Geelong', { city: 'geelong', state: 'VIC' }],
  ['Torquay VIC 3228, Australia', { city: 'torquay', state: 'VIC' }],
  ['Western Sydney', { city: 'sydney', state: 'NSW' }],
  ['Victoria Park, Western Australia', { city: 'victoria park', state: 'WA' }],
  ['Perth, TAS', { city: 'perth', state: 'TAS' }],
  ['South Australia', { city: '', state: 'SA' }],
  ['Dubbo', { city: 'dubbo' }],
  ['Remote (Australia)', undefined],
  ['To be confirmed', undefined],
])('%s is read as %j', (location, place) => {
  expect(placeOf(location)).toEqual(place);
});
