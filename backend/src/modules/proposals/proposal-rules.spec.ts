import fc from 'fast-check';
import { DAY, HOUR } from '../../shared/dates.js';
import { nextReminder } from './proposal-rules.js';

test('from any moment, reminders are at most two, in order, and before expiry', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 40 * DAY }), (elapsed) => {
      const [sentAt, expiresAt] = [new Date(0), new Date(30 * DAY)];
      const proposal = { sendsReminders: true, sentTo: 'jo@example.com', sentAt, expiresAt };
      const times = [];
      for (let at = new Date(elapsed); (at = nextReminder(proposal, at));) times.push(at.getTime());
      expect(times).toEqual([3 * DAY, 27 * DAY].filter((time) => time - elapsed > 12 * HOUR));
    }),
    { seed: 1 },
  );
});

test.each([
  [3, []],
  [7, [4]],
  [9, [3, 6]],
])('a proposal that is valid for %i days has reminders on days %j', (days, expected) => {
  const [sentAt, expiresAt] = [new Date(0), new Date(days * DAY)];
  const proposal = { sendsReminders: true, sentTo: 'jo@example.com', sentAt, expiresAt };
  const times = [];
  for (let at = sentAt; (at = nextReminder(proposal, at));) times.push(at.getTime() / DAY);
  expect(times).toEqual(expected);
});
