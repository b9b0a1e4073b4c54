import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { DeliveryColumn, type DeliveryDto, willNotArrive } from '../../core/mail/delivery.js';
import { OwnedRow } from '../../core/staff/owned.entity.js';
import { TagsColumn } from '../../core/tags/tags.js';
import {
  ExpressionIndex,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  SearchText,
} from '../../platform/database/columns.js';
import type { Campaign } from '../../shared/enquiry-options.js';
import { unsubscribedAtOf } from './marketing/mail-preference.entity.js';
import { laterTouchesOf } from './touches.js';
import { type Writer, writersOf } from './writers.js';

export const LEAD_STATUSES = [
  'new',
  'contacted',
  'booked',
  'call_done',
  'client',
  'not_ready',
  'closed',
  'dnq',
] as const;
export type LeadStatus = (typeof LEAD_STATUSES)[number];

export const LEAD_SOURCES = ['contact', 'guide', 'ad', 'referral'] as const;
export type LeadSource = (typeof LEAD_SOURCES)[number];

const statusHistoryOf = (row: string) => `
  SELECT coalesce(json_agg(json_build_object(
    'status', entry.status, 'timestamp', entry.created_at,
    'action', entry.summary, 'author', entry.actor_name) ORDER BY entry.id), '[]')
  FROM activity entry WHERE entry.lead_id = ${row}.id AND entry.status IS NOT NULL`;

const MOST_TOUCHES = 5;

const laterSourcesOf = (row: string) => `
  SELECT coalesce(json_agg(json_build_object(
    'source', latest.source, 'leadSource', latest.lead_source, 'at', latest.at) ORDER BY latest.at), '[]')
  FROM (SELECT touch.source, touch.lead_source, max(touch.created_at) AS at FROM (${laterTouchesOf(row)}) touch
        GROUP BY 1, 2 ORDER BY 3 DESC LIMIT ${MOST_TOUCHES}) latest`;

/** Most leads sent only the form that made them, and that is quicker to see than an empty summary is to make. */
const ifOtherForms = (summaryOf: (row: string) => string) => (row: string) => `
  SELECT CASE WHEN EXISTS (SELECT FROM submissions other WHERE other.lead_id = ${row}.id AND other.created_at <> ${row}.created_at)
    THEN (${summaryOf(row)}) ELSE '[]' END`;

@Entity('leads')
// The last column lets a list count the leads that are not set aside from the index alone.
@Index(['createdAt', 'id', 'setAsideAt'])
@Index(['status', 'createdAt', 'id', 'setAsideAt'])
@Index(['setAsideAt'], { where: 'set_aside_at IS NOT NULL' })
@Index('leads_counted_idx', ['status', 'assignedTo'], { where: 'set_aside_at IS NULL' })
@Index(['updatedAt', 'id'])
@ExpressionIndex('leads_by_source_idx')
@ExpressionIndex('leads_by_urgency_idx')
@ExpressionIndex('leads_by_wait_idx')
@ExpressionIndex('leads_by_follow_up_idx')
@ExpressionIndex('leads_by_name_idx')
@ExpressionIndex('leads_by_company_idx')
@Index(['firstAskedAt'], { where: 'first_asked_at IS NOT NULL' })
@Index(['firstRepliedAt'], { where: 'first_replied_at IS NOT NULL' })
@ExpressionIndex('leads_name_key_idx')
@ExpressionIndex('leads_phone_key_idx')
@OneOf('status', LEAD_STATUSES)
@OneOf('source', LEAD_SOURCES)
@Check('urgency_score BETWEEN 1 AND 3')
export class Lead extends OwnedRow {
  @Column('text') fullName: string;
  /** Trimmed and in lower case, so that the constraint means one person, one lead. */
  @Column('text', { unique: true }) email: string;
  @OptionalText() phone: string | null;
  @OptionalText() companyName: string | null;
  @Column('text', { default: 'new' }) status: LeadStatus;
  @Column('text', { default: 'contact' }) source: LeadSource;
  @Column('text') leadSource: string;
  @Column('jsonb', { nullable: true }) campaign: Campaign | null;
  @Column('integer', { default: 1 }) urgencyScore: number;
  @OptionalText() hiringTimeline: string | null;
  /** The latest note. Every note is in the history. */
  @OptionalText() notes: string | null;
  @TagsColumn('leads') tags: string[];

  /** The client that the lead became, or joined as a further contact. */
  @OptionalInteger()
  @ForeignKey('client_companies', { onDelete: 'SET NULL' })
  @Index({ where: 'client_company_id IS NOT NULL' })
  clientCompanyId: number | null;

  @InstantColumn({ nullable: true }) consentedAt: Date | null;
  /** The form whose box was ticked. */
  @OptionalText() consentSource: string | null;
  @Column('boolean', { default: false }) isBooked: boolean;
  @OptionalText() bookingEmail: string | null;
  /** Whether a reminder was ever written. `isReminded` also knows what became of it. */
  @Column('boolean', { default: false }) reminderSent: boolean;

  @InstantColumn({ nullable: true }) awaitingReplySince: Date | null;
  /** When the reply clock had started, and when it stopped, the first time that staff stopped it. */
  @InstantColumn({ nullable: true }) firstAskedAt: Date | null;
  @InstantColumn({ nullable: true }) firstRepliedAt: Date | null;
  @OptionalInteger() @ForeignKey('staff') firstRepliedBy: number | null;
  @InstantColumn({ nullable: true }) contactedAt: Date | null;
  @InstantColumn({ nullable: true }) bookedAt: Date | null;
  @InstantColumn({ nullable: true }) callCompletedAt: Date | null;
  @InstantColumn({ nullable: true }) convertedAt: Date | null;

  /** Set while it waits for review as part of a spam wave. */
  @InstantColumn({ nullable: true }) setAsideAt: Date | null;
  /** Of the IP address that it came from. It is kept only while the lead is set aside. */
  @OptionalText() senderHash: string | null;

  @SearchText('leads') searchText: string | null;

  @VirtualColumn('timestamptz', { query: unsubscribedAtOf }) unsubscribedAt: Date | null;

  @DeliveryColumn(
    (row) => `${row}.reminder_sent AND mail.lead_id = ${row}.id AND mail.template = 'reminder'`,
  )
  reminder: DeliveryDto | null;

  /** Empty while the form that made the lead is the only one. */
  @VirtualColumn('json', { query: ifOtherForms(writersOf) }) writers: Writer[];

  @VirtualColumn('json', { query: ifOtherForms(laterSourcesOf) })
  laterSources: { source: LeadSource; leadSource: string; at: string }[];

  @VirtualColumn('json', { query: statusHistoryOf })
  statusHistory: { status: LeadStatus; timestamp: string; action: string; author: string }[];
}

/** Whether their reminder has gone, or is still to go. */
export const isReminded = ({ reminder }: Lead) => reminder !== null && !willNotArrive(reminder);

export const leadSubject = ({ id, fullName }: Pick<Lead, 'id' | 'fullName'>) =>
  ({ type: 'lead', id, label: fullName }) as const;
