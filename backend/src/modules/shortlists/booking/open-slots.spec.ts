import fc from 'fast-check';
import { HOUR, MINUTE } from '../../../shared/dates.js';
import { overlaps } from '../../../shared/spans.js';
import { NOTICE } from '../../../shared/open-hours.js';
import { openSlots, spanOf } from './open-slots.js';

const now = new Date('2027-03-01T00:00:00Z');
const at = (hours) => new Date(now.getTime() + hours * HOUR);

test('a long interview crosses from one open hour to the next, but not over a gap', () => {
  expect(openSlots([at(10), at(9), at(13)], { now, minutes: 45, busy: [] })).toEqual([
    at(9),
    at(9.75),
    at(13),
  ]);
  expect(openSlots([at(9), at(11)], { now, minutes: 90, busy: [] })).toEqual([]);
});

test('every slot is within open hours, after the notice, and clear of the busy and of the others', () => {
  const hours = fc.uniqueArray(fc.integer({ min: 0, max: 40 }), { maxLength: 20 });
  const spans = fc.array(
    fc.tuple(fc.integer({ min: 0, max: 160 }), fc.integer({ min: 5, max: 200 })),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(hours, spans, fc.constantFrom(15, 30, 45, 60, 90), (open, taken, minutes) => {
      const busy = taken.map(([quarter, length]) => spanOf(at(quarter / 4), length));
      const slots = openSlots(open.map(at), { now, minutes, busy }).map((one) =>
        spanOf(one, minutes),
      );
      for (const [index, slot] of slots.entries()) {
        for (let time = +slot.startsAt; time < +slot.endsAt; time += 15 * MINUTE)
          expect(open).toContain(Math.floor((time - +now) / HOUR));
        expect(+slot.startsAt - +now).toBeGreaterThanOrEqual(NOTICE);
        expect([...busy, ...slots.slice(0, index)].some((other) => overlaps(slot, other))).toBe(
          false,
        );
      }
    }),
    { seed: 18, numRuns: 150 },
  );
});
