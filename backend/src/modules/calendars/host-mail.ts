/** What sales calls and phone screens share in telling people. */
import type { MailTemplate } from '../../core/mail/templates.js';
import type { Clock } from '../../platform/clock.js';
import { DAY, HOUR, MINUTE } from '../../shared/dates.js';
import type { Fact } from '../../shared/facts.js';

export type CallMail = Record<'when' | 'url' | 'action', string> & { facts: Fact[] };

export const HOST_MAIL: MailTemplate<CallMail & Record<'heading' | 'opening', string>> = {
  name: 'call',
  subject: ({ heading, when }) => `${heading}: ${when}`,
};

/** The day before, or else an hour before. Never on the heels of the invitation. */
export function reminderFor(clock: Clock, startsAt: Date): Date | null {
  const times = [DAY, HOUR].map((before) => new Date(startsAt.getTime() - before));
  return times.find((time) => time > clock.in(30 * MINUTE)) ?? null;
}
