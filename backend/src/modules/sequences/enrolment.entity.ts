import {
  Check,
  Column,
  Entity,
  Exclusion,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  VirtualColumn,
} from 'typeorm';
import { DeliveryColumn, type DeliveryDto } from '../../core/mail/delivery.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import {
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  Row,
} from '../../platform/database/columns.js';
import type { Ending } from './endings.js';
import { type Cause, CAUSES, Sequence, type Step, stepsOf } from './sequence.entity.js';

export const personNameOf = (row: string) => `coalesce(
  (SELECT full_name FROM leads WHERE id = ${row}.lead_id),
  (SELECT full_name FROM candidates WHERE id = ${row}.candidate_id))`;

/** One person's way through a sequence. */
@Entity('enrolments')
@Index(['sequenceId', 'createdAt', 'id'])
@Index(['nextStepAt'], { where: 'next_step_at IS NOT NULL' })
@OneOf('cause', CAUSES)
@Check('(lead_id IS NULL) <> (candidate_id IS NULL)')
@Check('(ended_at IS NULL) = (end_reason IS NULL) AND (ended_at IS NULL) <> (next_step_at IS NULL)')
// Deferred, since a merge moves both records' rows to one before it ends the spare.
@Exclusion(
  'enrolments_one_at_a_time',
  'USING btree (sequence_id WITH =, coalesce(lead_id, candidate_id) WITH =) WHERE (ended_at IS NULL)',
  { deferrable: 'INITIALLY DEFERRED' },
)
export class Enrolment extends Row {
  @Column('integer') sequenceId: number;
  @ManyToOne(() => Sequence, { nullable: false, onDelete: 'CASCADE' }) sequence: Relation<Sequence>;

  @OptionalInteger()
  @ForeignKey('leads', { onDelete: 'CASCADE' })
  @Index({ where: 'lead_id IS NOT NULL' })
  leadId: number | null;

  @OptionalInteger()
  @ForeignKey('candidates', { onDelete: 'CASCADE' })
  @Index({ where: 'candidate_id IS NOT NULL' })
  candidateId: number | null;

  @Column('text') cause: Cause;
  /** Who started it, or made the call that was missed. */
  @OptionalInteger() @ForeignKey('staff') startedBy: number | null;

  @Column('integer', { array: true, default: '{}' }) doneStepIds: number[];
  /** When the last step was done, or it began. */
  @InstantColumn() waitingSince: Date;
  /** When to look at it next. */
  @InstantColumn({ nullable: true }) nextStepAt: Date | null;

  /** Its latest email, which is the only one that can still be unsent. */
  @OptionalInteger()
  @ForeignKey('mail_messages', { onDelete: 'SET NULL' })
  @Index({ where: 'mail_id IS NOT NULL' })
  mailId: number | null;

  /** The same email in its conversation. */
  @OptionalInteger()
  @ForeignKey('messages', { onDelete: 'SET NULL' })
  @Index({ where: 'message_id IS NOT NULL' })
  messageId: number | null;

  /** Why a step that is due cannot be done, and the alert that says so. */
  @OptionalText() holdReason: string | null;

  @OptionalInteger()
  @ForeignKey('alerts', { onDelete: 'SET NULL' })
  @Index({ where: 'alert_id IS NOT NULL' })
  alertId: number | null;

  @InstantColumn({ nullable: true }) endedAt: Date | null;
  @OptionalText() endReason: Ending | null;

  @VirtualColumn('text', { query: (row) => `SELECT ${personNameOf(row)}` }) fullName: string;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.started_by`) })
  startedByName: string | null;

  @VirtualColumn('json', { query: (row) => stepsOf(`${row}.sequence_id`) }) steps: Step[];
  @DeliveryColumn((row) => `mail.id = ${row}.mail_id`) mail: DeliveryDto | null;
}

export const personOf = ({ leadId, candidateId }: Pick<Enrolment, 'leadId' | 'candidateId'>) =>
  leadId === null
    ? ({ type: 'candidate', id: Number(candidateId) } as const)
    : ({ type: 'lead', id: leadId } as const);

export type Enrolled = ReturnType<typeof personOf>;

export const columnsFor = ({ type, id }: Enrolled) =>
  type === 'lead' ? { leadId: id } : { candidateId: id };

export const enrolledSubject = (enrolment: Enrolment) => ({
  ...personOf(enrolment),
  label: enrolment.fullName,
});
