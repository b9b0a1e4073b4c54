import fc from 'fast-check';
import { HOUR } from '../../../shared/dates.js';
import { nextName, timeOf } from './backup-names.js';
import { expiredOf } from './retention.js';

const START = Date.parse('2027-01-01T00:30Z');
const nameAt = (hour) => nextName(new Date(START + hour * HOUR));
const datesIn = (names) => new Set(names.map((name) => name.slice(0, 10))).size;

function keptOf(names, days) {
  const expired = expiredOf(names, days);
  return names.filter((name) => !expired.includes(name));
}

test('of hourly backups, two days’ are kept, and then one a day', () => {
  const names = Array.from({ length: 40 * 24 }, (_, hour) => nameAt(hour));
  const kept = keptOf(names, 30);
  expect(kept.slice(-49)).toEqual(names.slice(-49));
  expect(kept.slice(0, -49).map((name) => name.slice(11, 15))).toEqual(Array(28).fill('2330'));
});

test('after a long outage, earlier backups go no faster than a day’s for each day', () => {
  const daily = (from, days) => Array.from({ length: days }, (_, day) => nameAt((from + day) * 24));
  const [before, after] = [daily(0, 30), daily(100, 10)];
  expect(keptOf([...before, after[0]], 30)).toEqual([...before.slice(1), after[0]]);
  expect(keptOf([...before, ...after], 30)).toEqual([...before.slice(10), ...after]);
});

test('the latest always stays, none outlives its days of backups, and pruning on the way loses no more', () => {
  const hours = fc.uniqueArray(fc.nat(400), { minLength: 1, maxLength: 60, size: 'max' });
  const holds = (given, days) => {
    const names = given.map(nameAt).sort();
    const kept = keptOf(names, days);
    expect(kept.at(-1)).toBe(names.at(-1));
    expect(datesIn(kept)).toBeLessThanOrEqual(days + 1);
    expect(datesIn(kept)).toBeGreaterThanOrEqual(Math.min(days, datesIn(names)));
    expect(names.reduce((store, name) => keptOf([...store, name], days), [])).toEqual(kept);
  };
  fc.assert(fc.property(hours, fc.integer({ min: 1, max: 20 }), holds), { seed: 1 });
});

test('a new backup is the latest even if the clock has gone back', () => {
  const latest = nameAt(5);
  expect(timeOf(nextName(new Date(START), latest)) - timeOf(latest)).toBe(1_000);
});
