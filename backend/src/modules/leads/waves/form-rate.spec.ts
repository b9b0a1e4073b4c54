import fc from 'fast-check';
import { DAY, MINUTE } from '../../../shared/dates.js';
import { DAILY_FACTOR, FormRate, WAVE_WINDOW } from './form-rate.js';

const START = Date.parse('2027-03-01T00:00:00Z');
const LIMITS = { forms: 5, senders: 5 };

function passedOf(forms, limits = LIMITS) {
  const rate = new FormRate(limits);
  return forms.filter(({ sender, at }) => !rate.count(String(sender), new Date(START + at)));
}

const spaced = (longestGap) =>
  fc
    .array(fc.record({ sender: fc.nat(20), gap: fc.nat(longestGap) }), {
      maxLength: 200,
      size: 'max',
    })
    .map((forms) => {
      let at = 0;
      return forms.map(({ sender, gap }) => ({ sender, at: (at += gap) }));
    });

const mostWithin = (forms, span) =>
  Math.max(0, ...forms.map((a) => forms.filter((b) => b.at >= a.at && b.at < a.at + span).length));

it('never lets through more than its limits, however the forms are spread', () => {
  fc.assert(
    fc.property(fc.oneof(spaced(2 * MINUTE), spaced(30 * MINUTE)), (forms) => {
      const passed = passedOf(forms);
      // It counts whole minutes, so a span may be up to a minute short.
      expect(mostWithin(passed, WAVE_WINDOW - MINUTE)).toBeLessThanOrEqual(LIMITS.forms);
      expect(mostWithin(passed, DAY - MINUTE)).toBeLessThanOrEqual(LIMITS.forms * DAILY_FACTOR);
    }),
    { seed: 19 },
  );
});

it('sets nothing aside while the forms stay within them', () => {
  fc.assert(
    fc.property(spaced(6 * 60 * MINUTE), (forms) => {
      fc.pre(mostWithin(forms, WAVE_WINDOW) <= 5 && mostWithin(forms, DAY) <= 25);
      expect(passedOf(forms)).toEqual(forms);
    }),
    { seed: 19 },
  );
});

it('lets forms through again ten minutes after a wave', () => {
  const wave = Array.from({ length: 2_000 }, (_, n) => ({ sender: n % 100, at: n * 10 }));
  const [during, after] = [9, 10].map((minutes) => ({ sender: 500, at: minutes * MINUTE }));
  expect(passedOf([...wave, during, after])).toEqual([...wave.slice(0, 5), after]);
});

it('still counts senders when one of them is allowed many forms', () => {
  const limits = { forms: 1_000, senders: 5 };
  const from = (senders) => Array.from({ length: 50 }, (_, n) => ({ sender: n % senders, at: n }));
  expect(passedOf(from(5), limits)).toHaveLength(50);
  expect(passedOf(from(6), limits)).toHaveLength(5);
});
