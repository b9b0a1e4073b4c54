import { Column, Entity, ForeignKey, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { Consent } from '../../shared/shortlists.js';

/**
 * All that a client reads of a candidate, but their name and resume. Each value is a copy, so later
 * edits to the candidate do not reach the client. Null, or an empty list, is not shown.
 */
@Entity('presentations')
export class Presentation extends EditableRow {
  @Column('integer', { unique: true })
  @ForeignKey('matches', { onDelete: 'CASCADE' })
  matchId: number;

  /** Why they are worth meeting. */
  @Column('text') pitch: string;
  @OptionalText() location: string | null;
  @OptionalInteger() yearsExperience: number | null;
  @Column('text', { array: true }) skills: string[];
  @OptionalText() payExpectation: string | null;
  @OptionalText() notice: string | null;
  @Column('text', { array: true }) checks: string[];
  @OptionalText() email: string | null;
  @OptionalText() phone: string | null;
  @OptionalInteger() score: number | null;
  /** Which resume is on the shortlist entry. */
  @Column('boolean') includesResume: boolean;

  /** How they agreed to be put forward. Until they have, it is a draft that no client reads. */
  @OptionalText() consent: Consent | null;
  @InstantColumn({ nullable: true }) consentedAt: Date | null;
  @OptionalInteger() @ForeignKey('staff') consentTakenBy: number | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.consent_taken_by`) })
  consentTakenByName: string | null;
}

export type Contents = Omit<
  Presentation,
  | keyof EditableRow
  | 'matchId'
  | 'consent'
  | 'consentedAt'
  | 'consentTakenBy'
  | 'consentTakenByName'
>;
