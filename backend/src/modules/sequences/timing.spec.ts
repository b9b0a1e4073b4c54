import fc from 'fast-check';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { DEFAULT_BUSINESS } from '../../core/settings/business.defaults.js';
import { calendarDate } from '../../shared/dates.js';
import { wallTime } from '../../shared/wall-time.js';
import { matchSteps } from './step-rules.js';
import { nextStepOf, timetableOf } from './timing.js';

const { timeZone } = DEFAULT_BUSINESS;
const OPTIONS = { seed: 1, numRuns: 150 };

test('a wait ends in business hours, so many business days after it began to run', async () => {
  const after = await timetableOf(DEFAULT_BUSINESS);
  const calendar = await BusinessCalendar.of(DEFAULT_BUSINESS);
  const times = fc.date({
    min: new Date('2026-12-01'),
    max: new Date('2027-11-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(times, fc.nat(10), (from, days) => {
      const [opening, due] = [after(from, 0), after(from, days)];
      const [date, time] = wallTime(due, timeZone).split('T');
      expect(opening >= from).toBe(true);
      expect(calendar.isBusinessDay(date) && time >= '09:00' && time < '17:00').toBe(true);
      expect(date).toBe(calendar.addBusinessDays(calendarDate(opening, timeZone), days));
      expect(after(due, 0)).toEqual(due);
    }),
    OPTIONS,
  );
});

test('Christmas Eve’s closing time waits for the day after the holidays', async () => {
  const after = await timetableOf(DEFAULT_BUSINESS);
  expect(wallTime(after(new Date('2026-12-24T06:00Z'), 0), timeZone)).toBe('2026-12-29T09:00');
});

test('however the steps are rewritten, nobody’s next is a template that they have had', () => {
  const saved = [1, 2, 3, 4].map((id) => ({ id, templateId: id, description: null }));
  const edits = fc.uniqueArray(
    fc.record({
      id: fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined }),
      templateId: fc.integer({ min: 1, max: 7 }),
      description: fc.constant(null),
    }),
    { selector: ({ templateId }) => templateId },
  );
  fc.assert(
    fc.property(edits, fc.nat(4), (edit, done) => {
      const steps = matchSteps(edit, saved).map((step, at) => ({ ...step, id: step.id ?? 9 + at }));
      const doneStepIds = saved.slice(0, done).map(({ id }) => id);
      expect(new Set(steps.map(({ id }) => id)).size).toBe(steps.length);
      expect(doneStepIds).not.toContain(nextStepOf({ steps, doneStepIds })?.templateId);
    }),
    OPTIONS,
  );
});
