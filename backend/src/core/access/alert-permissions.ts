/** Who may read each type of alert. It is in core because the Outbox filters alerts' mail by it. */
import type { Permission } from '../../shared/permissions.js';
import type { Subject } from '../records/subject.js';
import { permissionOfSubject, subjectRules } from './subject-permissions.js';
import { permissionSql, type VisibilityRule } from './visibility.js';

/** Null leaves it to the record that the alert is about. */
const ALERT_PERMISSIONS = {
  manual: 'console.use',
  // Everyone is told, so that a change by an intruder is noticed.
  bank_changed: 'console.use',
  stripe_changed: 'console.use',
  work_handed_over: 'console.use',
  new_lead: 'leads.manage',
  lead_unanswered: 'leads.manage',
  spam_wave: 'leads.manage',
  call_booked: 'leads.manage',
  calendar_failed: 'leads.manage',
  proposal_signed: 'proposals.manage',
  proposal_viewed: 'proposals.manage',
  proposal_declined: 'proposals.manage',
  proposal_requested: 'proposals.manage',
  seal_failed: 'proposals.manage',
  advert_held: 'hiring.manage',
  new_application: 'hiring.manage',
  applicant_withdrew: 'hiring.manage',
  application_not_added: 'hiring.manage',
  client_action: 'hiring.manage',
  interview_requested: 'hiring.manage',
  hiring_news: 'hiring.manage',
  brief_confirmed: 'hiring.manage',
  low_storage: 'hiring.manage',
  reference_answered: 'hiring.manage',
  right_to_work_expiring: 'hiring.manage',
  help_requested: 'portal.manage',
  check_in_due: 'hiring.manage',
  runners_up: 'hiring.manage',
  testimonial: 'portal.manage',
  invoice_held: 'invoices.manage',
  statement_failed: 'invoices.manage',
  invoice_overdue: 'invoices.manage',
  refund_due: 'invoices.manage',
  invoice_reopened: 'invoices.manage',
  mail_blocked: 'settings.manage',
  mailbox_failed: 'console.use',
  shared_mailbox_failed: 'settings.manage',
  sequence_held: null,
  backup_failed: 'settings.manage',
  api_key_revoked: 'settings.manage',
  webhook_failed: 'settings.manage',
  stripe_failed: 'settings.manage',
  stripe_payment: 'invoices.manage',
  xero_stopped: 'settings.manage',
  xero_failed: 'invoices.manage',
  xero_voided: 'invoices.manage',
  mention: null,
  follow_up_due: null,
  mail_failed: null,
  message_failed: null,
  task_failed: null,
  left_unfinished: null,
} satisfies Record<string, Permission | null>;

/** SQL for whether an alert warns that clients' money now goes elsewhere. No key may hide one. */
export const redirectsMoney = (alert: string): string =>
  `${alert}.alert_type IN ('bank_changed', 'stripe_changed')`;

/** Empty for a type that anyone may get, about a record of their own kind. */
export function permissionsOfAlertType(type: keyof typeof ALERT_PERMISSIONS): Permission[] {
  const permission = ALERT_PERMISSIONS[type];
  return permission ? [permission] : [];
}

export function permissionOfAlert(
  type: keyof typeof ALERT_PERMISSIONS,
  about?: Subject,
): Permission {
  // The only mail about a client alone carries a link that acts in their name.
  if (type === 'mail_failed' && about?.type === 'client') return 'portal.manage';
  if (type === 'message_failed' && !about) return 'leads.manage';
  return ALERT_PERMISSIONS[type] ?? permissionOfSubject(about);
}

/** The same, for a stored alert. */
export const alertPermissionSql = (alert: string): string =>
  permissionSql([
    ...Object.entries(ALERT_PERMISSIONS).flatMap(([type, permission]): VisibilityRule[] =>
      permission ? [[`${alert}.alert_type = '${type}'`, permission]] : [],
    ),
    // An upgrade filed those about an invoice under its client.
    [
      `${alert}.alert_type = 'left_unfinished' AND ${alert}.client_company_id IS NOT NULL`,
      'invoices.manage',
    ],
    // Those from before invoices were subjects name theirs only in the message.
    [
      `${alert}.client_company_id IS NOT NULL AND ${alert}.alert_type = 'mail_failed' AND (${alert}.invoice_id IS NOT NULL OR ${alert}.message LIKE '%INV-%')`,
      'invoices.manage',
    ],
    [
      `${alert}.client_company_id IS NOT NULL AND ${alert}.alert_type = 'mail_failed'`,
      'portal.manage',
    ],
    ...subjectRules(alert),
    // An answer to someone who has no record.
    [`${alert}.alert_type = 'message_failed'`, 'leads.manage'],
  ]);
