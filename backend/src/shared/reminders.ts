/** The steps of the reminder schedule. */

export const REMINDER_TIMINGS = ['before', 'on', 'overdue', 'after'] as const;
export type ReminderTiming = (typeof REMINDER_TIMINGS)[number];

export interface ReminderStep {
  when: ReminderTiming;
  /** Calendar days. Only `before` and `after` have them. */
  days?: number | null;
}

export const REMINDER_LIMITS = { steps: 6, days: 180 };

/** A later step here would be due at once for every old unpaid invoice, on an upgrade. */
export const DEFAULT_REMINDERS: { steps: ReminderStep[] } = {
  steps: [{ when: 'overdue', days: null }],
};

export const hasDays = (when: ReminderTiming): boolean => when === 'before' || when === 'after';
