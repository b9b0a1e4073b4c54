import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import {
  ExpressionIndex,
  OneOf,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { Fact } from '../../shared/facts.js';
import type { Mention } from '../../shared/mentions.js';
import { ACTOR_TYPES, type Actor } from '../access/actor.js';
import type { EventType } from '../events/event.js';
import { DeliveryColumn, type DeliveryDto } from '../mail/delivery.js';
import { RowWithSubject } from '../records/subject.js';
import { summaryOf } from './summary.js';

export const ACTIVITY_KINDS = [
  'created',
  'edited',
  'deleted',
  'restored',
  'status',
  'assigned',
  'note',
  'submission',
  'mail',
  'call',
  'follow_up',
  'viewed',
  'signed',
  'imported',
  'exported',
  'merged',
  'resume',
  'check',
  'shortlist',
  'interview',
  'portal',
  'booking',
  'placement',
  'invoice',
  'sequence',
] as const;

export type ActivityKind = (typeof ACTIVITY_KINDS)[number];

@Entity('activity')
@Index(['createdAt', 'id'])
@Index('activity_of_candidates_idx', ['createdAt'], { where: 'candidate_id IS NOT NULL' })
@ExpressionIndex('activity_search_idx')
@ExpressionIndex('activity_facts_idx')
@ExpressionIndex('activity_imported_idx')
@Index('activity_milestones_idx', ['event', 'createdAt'], {
  where: `event IN ('advert.published', 'shortlist.shared', 'interview.confirmed')`,
})
@OneOf('actor_type', ACTOR_TYPES)
export class Activity extends RowWithSubject {
  @Column('text') kind: ActivityKind;
  /** The event that wrote it. Null for imported entries, and for those of the first release. */
  @OptionalText() event: EventType | null;
  /** As it was written. `currentSummary` is what is shown. */
  @Column('text') summary: string;
  @VirtualColumn('text', { query: (row) => `SELECT ${summaryOf(row)}` }) currentSummary: string;
  /** What a person wrote: a note, or the message in a form. */
  @OptionalText() body: string | null;
  /** The status that the subject took, if this entry changed it. */
  @OptionalText() status: string | null;
  /** Labelled values, such as the answers in a form. */
  @Column('jsonb', { default: [] }) facts: Fact[];
  /** Each `@name` in a note, and whom it reached when it was written. */
  @Column('jsonb', { default: [] }) mentions: Omit<Mention, 'at'>[];
  @OptionalText() subjectLabel: string | null;

  /** The message that the entry is about. */
  @OptionalInteger()
  @ForeignKey('mail_messages', { onDelete: 'SET NULL' })
  @Index({ where: 'mail_id IS NOT NULL' })
  mailId: number | null;

  @OptionalInteger()
  @ForeignKey('conversations', { onDelete: 'CASCADE' })
  @Index({ where: 'conversation_id IS NOT NULL' })
  conversationId: number | null;

  @DeliveryColumn((row) => `mail.id = ${row}.mail_id`) mail: DeliveryDto | null;

  @Column('text') actorType: Actor['type'];
  /** The name at the time, which a later change of name does not rewrite. */
  @Column('text') actorName: string;
  @OptionalInteger() @ForeignKey('staff') actorId: number | null;
}
