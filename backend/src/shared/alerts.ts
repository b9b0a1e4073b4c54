/** The kinds of alert that a staff member chooses for, and the rules that the console states. */

export const ALERT_KINDS = [
  'enquiries',
  'colleagues',
  'proposals',
  'requests',
  'reminders',
  'applications',
  'progress',
  'invoices',
  'faults',
] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export const ALERT_CHANNELS = ['at_once', 'digest', 'console'] as const;
export type AlertChannel = (typeof ALERT_CHANNELS)[number];

export const KINDS: Record<AlertKind, { name: string; covers: string; usual: AlertChannel }> = {
  enquiries: {
    name: 'Enquiries',
    covers: 'New enquiries, those left unanswered, and spam waves',
    usual: 'at_once',
  },
  colleagues: {
    name: 'From colleagues',
    covers: 'Notes that mention you, work handed to you, and alerts to all staff',
    usual: 'at_once',
  },
  proposals: {
    name: 'Proposals',
    covers: 'Signed, declined or asked for',
    usual: 'at_once',
  },
  requests: {
    name: 'Interviews and client requests',
    covers: 'Interviews, offers, confirmed briefs and requests for help',
    usual: 'at_once',
  },
  reminders: {
    name: 'Reminders',
    covers: 'Follow-ups and check-ins that fall due',
    usual: 'at_once',
  },
  applications: {
    name: 'Applications',
    covers: 'New applications and withdrawals',
    usual: 'digest',
  },
  progress: {
    name: 'Progress',
    covers: 'Proposals read, portal activity, references, right to work and testimonials',
    usual: 'digest',
  },
  invoices: {
    name: 'Invoices',
    covers: 'Overdue, held, owed back or out of step with Xero',
    usual: 'digest',
  },
  faults: {
    name: 'Problems',
    covers: 'Email that was not delivered, and anything else that failed or is held',
    usual: 'at_once',
  },
};

/** How long a burst's alerts are gathered after each of its mails. The last wait repeats. */
export const BURST_WAIT_MINUTES = [10, 20, 40, 60] as const;

/** After opening time, so that the digest has the reminders which fall due then. */
export const DIGEST_MINUTES_AFTER_OPENING = 15;

/** As an alert's `assignedTo` filter, it matches them all. */
export const ANYONE = 'anyone';
