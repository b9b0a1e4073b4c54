import { permissionsOfAlertType } from '../../core/access/alert-permissions.js';
import { ALERT_KINDS, type AlertKind } from '../../shared/alerts.js';
import { type AccessLevel, can } from '../../shared/permissions.js';
import { ALERT_TYPES, type AlertType } from './alert.entity.js';

/** Null is mailed at once and by itself, whatever anyone has chosen. */
export const KIND_OF: Record<AlertType, AlertKind | null> = {
  bank_changed: null,
  stripe_changed: null,
  // Its mail is the calendar invitation.
  call_booked: null,
  new_lead: 'enquiries',
  lead_unanswered: 'enquiries',
  spam_wave: 'enquiries',
  manual: 'colleagues',
  mention: 'colleagues',
  work_handed_over: 'colleagues',
  proposal_signed: 'proposals',
  proposal_declined: 'proposals',
  proposal_requested: 'proposals',
  interview_requested: 'requests',
  hiring_news: 'requests',
  brief_confirmed: 'requests',
  help_requested: 'requests',
  follow_up_due: 'reminders',
  check_in_due: 'reminders',
  runners_up: 'reminders',
  new_application: 'applications',
  applicant_withdrew: 'applications',
  application_not_added: 'applications',
  proposal_viewed: 'progress',
  client_action: 'progress',
  reference_answered: 'progress',
  right_to_work_expiring: 'progress',
  testimonial: 'progress',
  invoice_held: 'invoices',
  statement_failed: 'invoices',
  invoice_overdue: 'invoices',
  refund_due: 'invoices',
  invoice_reopened: 'invoices',
  advert_held: 'faults',
  sequence_held: 'faults',
  calendar_failed: 'faults',
  mail_failed: 'faults',
  message_failed: 'faults',
  mail_blocked: 'faults',
  mailbox_failed: 'faults',
  shared_mailbox_failed: 'faults',
  seal_failed: 'faults',
  backup_failed: 'faults',
  api_key_revoked: 'faults',
  webhook_failed: 'faults',
  stripe_failed: 'faults',
  stripe_payment: 'faults',
  xero_stopped: 'faults',
  xero_failed: 'invoices',
  xero_voided: 'invoices',
  low_storage: 'faults',
  task_failed: 'faults',
  left_unfinished: 'faults',
};

/** The kinds in which an access level can get an alert. */
export const kindsFor = (level: AccessLevel): AlertKind[] =>
  ALERT_KINDS.filter((kind) =>
    ALERT_TYPES.some(
      (type) => KIND_OF[type] === kind && can(level, ...permissionsOfAlertType(type)),
    ),
  );
