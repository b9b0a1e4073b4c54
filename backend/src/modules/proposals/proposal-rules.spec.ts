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
