import { Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../../platform/database/columns.js';
import type { Verdict } from '../../../shared/shortlists.js';
import { Match } from '../match.entity.js';

export const NO_REQUEST = { proposedTimes: [], proposedMinutes: null, proposedPlace: null };

/** The trigger `refuse_overlap` keeps an interviewer, and a candidate, to one at a time. */
@Entity('interviews')
@Index(['createdAt', 'id'])
@Index(['startsAt'])
@Index(['remindAt'], { where: 'remind_at IS NOT NULL' })
@Index(['askVerdictAt'], { where: 'ask_verdict_at IS NOT NULL' })
@Index('interviews_to_confirm_idx', ['createdAt', 'id'], { where: `proposed_times <> '{}'` })
export class Interview extends EditableRow {
  @Column('integer') @Index() matchId: number;
  @ManyToOne(() => Match, { nullable: false, onDelete: 'CASCADE' }) match: Relation<Match>;

  /** Times that await staff's answer. A confirmed interview has some when the client wants it moved. */
  @Column('timestamptz', { array: true, default: '{}' }) proposedTimes: Date[];
  /** The length and place that a request to move it asks for. Null leaves that as it is. */
  @OptionalInteger() proposedMinutes: number | null;
  @OptionalText() proposedPlace: string | null;
  /** What the client wrote with them. It is for staff, and never goes to the candidate. */
  @OptionalText() message: string | null;
  @InstantColumn({ nullable: true }) startsAt: Date | null;
  @Column('integer') minutes: number;
  /** An address, a phone number or a link to a video call. */
  @OptionalText() place: string | null;
  @InstantColumn({ nullable: true }) cancelledAt: Date | null;
  /** Staff chose to book its present time over another interview. */
  @Column('boolean', { default: false }) allowsOverlap: boolean;
  /** The one that they booked in, in which their mail gives the time. */
  @OptionalText() candidateTimeZone: string | null;

  @InstantColumn({ nullable: true }) remindAt: Date | null;
  @InstantColumn({ nullable: true }) askVerdictAt: Date | null;
  @OptionalText() verdict: Verdict | null;

  /** Who at the client holds it. */
  @Column('text') contactName: string;
  @Column('text') contactEmail: string;
  @OptionalInteger() @ForeignKey('staff') confirmedBy: number | null;

  @Column('text') uid: string;
  /** That of the last invitation sent, or -1 before the first. */
  @Column('integer', { default: -1 }) sequence: number;
}
