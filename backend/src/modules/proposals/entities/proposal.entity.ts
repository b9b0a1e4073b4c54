import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { DeliveryColumn, type DeliveryDto } from '../../../core/mail/delivery.js';
import { type Assignee, AssigneeColumn } from '../../../core/staff/assignee.js';
import { proposalOwnerIn } from '../../../core/staff/owners.js';
import {
  EditableRow,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  SearchText,
} from '../../../platform/database/columns.js';
import { LIMITS } from '../../../shared/limits.js';

export const PROPOSAL_STATUSES = ['draft', 'sent', 'signed', 'expired', 'declined'] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

const trackingOf = (row: string) => `
  SELECT json_build_object(
    'emailOpens', count(*) FILTER (WHERE event.event_type = 'email_open'),
    'proposalViews', count(*) FILTER (WHERE event.event_type = 'view'),
    'confirmedViews', count(event.confirmed_at),
    'readingSeconds', coalesce(sum(event.reading_seconds), 0),
    'lastActivity', greatest(
      max(event.last_seen_at), ${row}.signed_at, ${row}.declined_at, ${row}.renewal_requested_at))
  FROM proposal_events event WHERE event.proposal_id = ${row}.id`;

const sentToOf = (row: string) => `${row}.sent_to`;

/** SQL for `reminderAddressOf`. */
const remindedOf = (row: string) =>
  `CASE WHEN ${row}.has_mailed_contact THEN ${row}.contact_email ELSE ${row}.sent_to END`;

const mailOf = (template: string, addressOf: (row: string) => string) => (row: string) =>
  `mail.proposal_id = ${row}.id AND mail.template = '${template}' AND mail.recipient = ${addressOf(row)}`;

/** What lists and searches need. All that the client reads is in the current version. */
@Entity('proposals')
@Index(['createdAt', 'id'])
@Index(['expiresAt'], { where: `status = 'sent'` })
@Index(['nextReminderAt'], { where: `status = 'sent'` })
@Index(['renewalRequestedAt'], { where: 'renewal_requested_at IS NOT NULL' })
@Index(['signedAt'], { where: 'signed_at IS NOT NULL' })
@Index('proposals_listed_idx', ['status', 'createdAt', 'id', 'expiresAt'], {
  where: 'archived_at IS NULL',
})
@OneOf('status', PROPOSAL_STATUSES)
@Check(`fee_cents BETWEEN ${LIMITS.feeMinCents} AND ${LIMITS.feeMaxCents}`)
@Check(`(signed_at IS NOT NULL) = (status = 'signed')`)
export class Proposal extends EditableRow {
  /** The only key that works for someone who is not staff. */
  @Column('text', { unique: true }) token: string;

  @OptionalInteger()
  @ForeignKey('client_companies', { onDelete: 'CASCADE' })
  @Index()
  clientCompanyId: number | null;

  /** The lead that it was written from, or that signing it converted. */
  @OptionalInteger()
  @ForeignKey('leads', { onDelete: 'SET NULL' })
  @Index({ where: 'lead_id IS NOT NULL' })
  leadId: number | null;

  /** The role that it was made for, or that signing it opened. */
  @OptionalInteger()
  @ForeignKey('job_roles', { onDelete: 'SET NULL' })
  @Index()
  jobRoleId: number | null;

  @Column('text') clientName: string;
  @OptionalText() contactPerson: string | null;
  @OptionalText() @Index() contactEmail: string | null;
  @Column('text') roleTitle: string;
  @Column('integer') feeCents: number;
  /** The latest staff note. The client never sees it. */
  @OptionalText() notes: string | null;

  /** As last written. `statusAt` also knows of an expiry that has yet to be. */
  @Column('text', { default: 'draft' }) status: ProposalStatus;
  @Column('integer', { default: 1 }) version: number;
  /** The address that it was last mailed to, which need not be the contact's. */
  @OptionalText() sentTo: string | null;
  /** Whether the present link has been mailed to the present `contactEmail`. */
  @Column('boolean', { default: false }) hasMailedContact: boolean;
  @InstantColumn({ nullable: true }) sentAt: Date | null;
  @InstantColumn({ nullable: true }) expiresAt: Date | null;
  @Column('boolean', { default: true }) sendsReminders: boolean;
  /** Null until it is mailed, while reminders are off, and after the last one. */
  @InstantColumn({ nullable: true }) nextReminderAt: Date | null;
  @InstantColumn({ nullable: true }) declinedAt: Date | null;
  @OptionalText() declineReason: string | null;
  @InstantColumn({ nullable: true }) renewalRequestedAt: Date | null;
  @OptionalText() signerName: string | null;
  @InstantColumn({ nullable: true }) signedAt: Date | null;
  @InstantColumn({ nullable: true }) archivedAt: Date | null;
  @Column('text') createdBy: string;
  @OptionalText() updatedBy: string | null;

  @DeliveryColumn(mailOf('proposal', sentToOf)) mail: DeliveryDto | null;
  /** The email that reminders follow up. */
  @DeliveryColumn(mailOf('proposal', remindedOf)) remindedOfMail: DeliveryDto | null;
  @DeliveryColumn(mailOf('proposal-reminder', remindedOf)) reminder: DeliveryDto | null;

  @SearchText('proposals') searchText: string | null;

  @VirtualColumn('json', { query: trackingOf })
  tracking: {
    emailOpens: number;
    proposalViews: number;
    confirmedViews: number;
    readingSeconds: number;
    lastActivity: string | null;
  };

  @AssigneeColumn(proposalOwnerIn) assignee: Assignee | null;
}
