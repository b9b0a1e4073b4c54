import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { RowWithSubject } from '../../core/records/subject.js';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import {
  ExpressionIndex,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { Fact } from '../../shared/facts.js';
import { alertOwnerIn } from './alert-owner.js';

export const ALERT_TYPES = [
  'manual',
  'mention',
  'new_lead',
  'lead_unanswered',
  'spam_wave',
  'follow_up_due',
  'proposal_signed',
  'proposal_viewed',
  'proposal_declined',
  'proposal_requested',
  'advert_held',
  'new_application',
  'applicant_withdrew',
  'application_not_added',
  'client_action',
  'interview_requested',
  'hiring_news',
  'brief_confirmed',
  'help_requested',
  'reference_answered',
  'right_to_work_expiring',
  'call_booked',
  'calendar_failed',
  'check_in_due',
  'runners_up',
  'testimonial',
  'invoice_held',
  'statement_failed',
  'invoice_overdue',
  'refund_due',
  'invoice_reopened',
  'mail_failed',
  'message_failed',
  'mail_blocked',
  'mailbox_failed',
  'shared_mailbox_failed',
  'sequence_held',
  'bank_changed',
  'stripe_changed',
  'stripe_failed',
  'stripe_payment',
  'work_handed_over',
  'seal_failed',
  'backup_failed',
  'api_key_revoked',
  'webhook_failed',
  'xero_stopped',
  'xero_failed',
  'xero_voided',
  'low_storage',
  'task_failed',
  'left_unfinished',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export const sentAtOf = (row: string) => `SELECT least(
  (SELECT min(mail.sent_at) FROM mail_messages mail WHERE mail.alert_id = ${row}.id),
  (SELECT min(mail.sent_at) FROM gathered_alerts line JOIN mail_messages mail ON mail.id = line.mail_id
    WHERE line.alert_id = ${row}.id))`;

export const MAILINGS = ['written', 'awaits_summary', 'awaits_digest', 'none'] as const;
export type Mailing = (typeof MAILINGS)[number];

export const mailingOf = (row: string) => `SELECT CASE
  WHEN bool_or(line.mail_id IS NOT NULL)
    OR EXISTS (SELECT FROM mail_messages mail WHERE mail.alert_id = ${row}.id) THEN 'written'
  WHEN ${row}.is_dismissed OR count(*) = 0 THEN 'none'
  WHEN bool_and(line.is_for_digest) THEN 'awaits_digest' ELSE 'awaits_summary' END
  FROM gathered_alerts line WHERE line.alert_id = ${row}.id`;

@Entity('alerts')
@Index(['createdAt', 'id'])
@ExpressionIndex('alerts_search_idx')
@Index('alerts_open_idx', ['createdAt', 'id'], { where: 'NOT is_dismissed' })
export class Alert extends RowWithSubject {
  @Column('text') alertType: AlertType;
  @Column('text') message: string;
  /** The address of the person it is about. */
  @OptionalText() email: string | null;
  /** What it takes to act on it, such as a phone number or a reason. */
  @Column('jsonb', { default: [] }) facts: Fact[];
  /** Where it leads in the console, for one that is about no record. */
  @OptionalText() path: string | null;
  /** Names what raised it, such as `mail 42`, for a rule that closes it and has no subject to go by. */
  @OptionalText() @Index({ where: 'cause IS NOT NULL' }) cause: string | null;
  /** The member that it was raised for. With none, it goes with its record. */
  @OptionalInteger() @ForeignKey('staff') ownerId: number | null;
  @AssigneeColumn(alertOwnerIn) assignee: Assignee | null;
  @Column('boolean', { default: false }) isDismissed: boolean;
  @InstantColumn() updatedAt: Date;

  /** When the mail server first accepted it. Read from the Outbox, so the two cannot disagree. */
  @VirtualColumn('timestamptz', { query: sentAtOf }) sentAt: Date | null;
  @VirtualColumn('text', { query: mailingOf }) mailing: Mailing;
}
