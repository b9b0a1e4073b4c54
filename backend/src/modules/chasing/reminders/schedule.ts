import { FieldErrors } from '../../../platform/http/errors.js';
import { hasDays, REMINDER_TIMINGS, type ReminderStep } from '../../../shared/reminders.js';

const offsetOf = ({ when, days }: ReminderStep) => (when === 'before' ? -1 : 1) * (days ?? 0);
const rankOf = ({ when }: ReminderStep) => REMINDER_TIMINGS.indexOf(when);

/** Checks the owner's steps, and puts them in order. */
export function tidySteps(typed: ReminderStep[]): ReminderStep[] {
  const steps = typed.map(({ when, days = null }) => ({ when, days: hasDays(when) ? days : null }));
  steps.forEach(({ when, days }, at) => {
    if (hasDays(when) && days === null)
      throw new FieldErrors({ [`steps.${at}.days`]: 'Say how many days' });
    if (steps.slice(0, at).some((other) => other.when === when && other.days === days))
      throw new FieldErrors({ [`steps.${at}.when`]: 'There is already a reminder then' });
  });
  return steps.sort((a, b) => offsetOf(a) - offsetOf(b) || rankOf(a) - rankOf(b));
}
