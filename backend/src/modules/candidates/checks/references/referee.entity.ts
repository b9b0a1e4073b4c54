import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../../../core/staff/staff.entity.js';
import {
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../../../platform/database/columns.js';
import type { RefereeStatus, Rehire, Relationship } from '../../../../shared/checks.js';
import { LinkedRow } from './linked-row.js';

/** Someone who was asked about a candidate, and what they said. */
@Entity('referees')
@Index(['askedAt'], { where: `status = 'waiting'` })
export class Referee extends LinkedRow {
  @Column('text') fullName: string;
  @OptionalText() @Index() email: string | null;
  @OptionalText() phone: string | null;
  @OptionalText() organisation: string | null;
  @Column('text') relationship: Relationship;

  @Column('text', { default: 'waiting' }) status: Exclude<RefereeStatus, 'expired'>;
  @InstantColumn({ nullable: true }) remindedAt: Date | null;
  @InstantColumn({ nullable: true }) answeredAt: Date | null;
  /** The staff member who took it by phone. */
  @OptionalInteger() @ForeignKey('staff') takenBy: number | null;
  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.taken_by`) })
  takenByName: string | null;

  @OptionalText() workedTogether: string | null;
  @OptionalText() strengths: string | null;
  @OptionalText() improvements: string | null;
  @OptionalText() wouldRehire: Rehire | null;
  /** Or why they declined. */
  @OptionalText() comments: string | null;
  /** Keeps the answers out of the candidate's own download. */
  @Column('boolean', { default: true }) isConfidential: boolean;
}
