import { Column, Entity, Index, VirtualColumn } from 'typeorm';
import { RowWithSubject } from '../../core/records/subject.js';
import { ExpressionIndex, InstantColumn, OptionalText } from '../../platform/database/columns.js';

export const ALERT_TYPES = [
  'manual',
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
  'invoice_overdue',
  'mail_failed',
  'message_failed',
  'mail_blocked',
  'mailbox_failed',
  'shared_mailbox_failed',
  'sequence_held',
  'bank_changed',
  'seal_failed',
  'backup_failed',
  'api_key_revoked',
  'webhook_failed',
  'low_storage',
  'task_failed',
  'left_unfinished',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export const sentAtOf = (row: string) =>
  `SELECT min(mail.sent_at) FROM mail_messages mail WHERE mail.alert_id = ${row}.id`;

@Entity('alerts')
@Index(['createdAt', 'id'])
@ExpressionIndex('alerts_search_idx')
@Index('alerts_open_idx', ['createdAt', 'id'], { where: 'NOT is_dismissed' })
export class Alert extends RowWithSubject {
  @Column('text') alertType: AlertType;
  @Column('text') message: string;
  /** The address of the person it is about. */
  @OptionalText() email: string | null;
  @Column('boolean', { default: false }) isDismissed: boolean;
  @InstantColumn() updatedAt: Date;

  /** When the mail server first accepted it. Read from the Outbox, so the two cannot disagree. */
  @VirtualColumn('timestamptz', { query: sentAtOf }) sentAt: Date | null;
}
