import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import {
  ExpressionIndex,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { Permission } from '../../shared/permissions.js';
import { RowWithSubject } from '../records/subject.js';
import { DELIVERY_STATUSES, type DeliveryStatus } from './delivery.js';
import type { Fault } from './retry-policy.js';

export const UNSENT: DeliveryStatus[] = ['held', 'queued', 'failed'];

/** The `template` of a message that is part of a conversation. */
export const WRITTEN = 'message';

/** The `template` of a burst's summary, and of a digest. */
export const SUMMARY = 'alert-summary';

export const ALERT_TEMPLATES = ['alert', SUMMARY];

/**
 * SQL for the messages whose body retention may remove. Mail about an agreement or a debt is evidence,
 * and a signature's and a reference's links are looked for in the text of the mail that carried them.
 */
export const HAS_REMOVABLE_BODY = `status = 'sent' AND body_removed_at IS NULL AND proposal_id IS NULL
  AND invoice_id IS NULL AND template NOT IN ('statement', 'reference', 'name-referees')`;

/**
 * A finished message. The table is the Outbox that staff read, and the only record of a
 * message's state. One that is discarded or withdrawn therefore leaves the Outbox, but keeps its row.
 */
@Entity('mail_messages')
@Index(['createdAt', 'id'])
@ExpressionIndex('mail_messages_search_idx')
@Index(['recipient', 'template', 'createdAt'])
@Index('mail_messages_counted_idx', ['status'], {
  where: `status NOT IN ('discarded', 'withdrawn')`,
})
@Index('mail_messages_unsent_idx', ['status'], { where: `status <> 'sent'` })
@Index('mail_messages_removable_idx', ['sentAt'], { where: HAS_REMOVABLE_BODY })
@OneOf('status', DELIVERY_STATUSES)
export class MailMessage extends RowWithSubject {
  /** Fixed when queued, so that a mailbox can tell a repeat from a new message. */
  @Column('text') @Index() messageId: string;
  @Column('text') template: string;
  @Column('text') recipient: string;
  /** The rest of the To line. */
  @Column('text', { array: true, nullable: true }) otherRecipients: string[] | null;
  @Column('text', { array: true, nullable: true }) cc: string[] | null;
  /** The Message-IDs of what it answers, oldest first. */
  @Column('text', { array: true, nullable: true }) parentIds: string[] | null;
  /** Null for what Firstday wrote by itself. */
  @OptionalInteger() @ForeignKey('staff') sentBy: number | null;
  @Column('text') subjectLine: string;
  @Column('text') html: string;
  @Column('text') text: string;
  /** When retention emptied `html` and `text`. */
  @InstantColumn({ nullable: true }) bodyRemovedAt: Date | null;
  /** Set on marketing mail, and sent in its headers. */
  @OptionalText() unsubscribeUrl: string | null;

  /** A one-time link's secret is not stored. It takes the place of this text as the message leaves. */
  @OptionalText() tokenPlaceholder: string | null;
  @OptionalInteger() @ForeignKey('one_time_tokens') tokenId: number | null;

  @OptionalInteger() @ForeignKey('stored_files') attachmentId: number | null;

  @VirtualColumn('text', {
    query: (row) => `SELECT name FROM stored_files WHERE id = ${row}.attachment_id`,
  })
  attachmentName: string | null;

  /** A calendar invitation, as iCalendar text. */
  @OptionalText() invitation: string | null;

  @Column('text') status: DeliveryStatus;
  @Column('integer', { default: 0 }) attempts: number;
  /** When a queued message is due, or when one left `sending` by a dead process is taken up. */
  @InstantColumn({ nullable: true }) nextAttemptAt: Date | null;
  @OptionalText() lastError: string | null;
  /** Set when the mail server has refused it. */
  @OptionalText() fault: Fault | null;
  @InstantColumn({ nullable: true }) sentAt: Date | null;

  @OptionalInteger()
  @ForeignKey('alerts', { onDelete: 'SET NULL' })
  @Index({ where: 'alert_id IS NOT NULL' })
  alertId: number | null;

  /** For one that is about several records: all that it takes to read it. */
  @Column('text', { array: true, nullable: true }) permissions: Permission[] | null;
}

export const recipientsOf = ({ recipient, otherRecipients, cc }: MailMessage): string[] => [
  recipient,
  ...(otherRecipients ?? []),
  ...(cc ?? []),
];
