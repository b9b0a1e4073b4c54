import { Column, Entity, Index } from 'typeorm';
import {
  EditableRow,
  ExpressionIndex,
  OneOf,
  OptionalInteger,
  OptionalText,
} from '../common/record.entity.js';

export const CANDIDATE_STATUSES = ['available', 'interviewing', 'placed', 'unavailable'] as const;
export type CandidateStatus = (typeof CANDIDATE_STATUSES)[number];

@Entity('candidates')
@Index(['createdAt', 'id'])
@ExpressionIndex('candidates_name_key_idx')
@ExpressionIndex('candidates_phone_key_idx')
@OneOf('status', CANDIDATE_STATUSES)
export class Candidate extends EditableRow {
  @Column('text') fullName: string;
  @Column('text', { nullable: true, unique: true }) email: string | null;
  @OptionalText() phone: string | null;
  @OptionalText() location: string | null;
  @OptionalText() experience: string | null;
  @OptionalInteger() yearsExperience: number | null;
  @Column('text', { array: true, default: '{}' }) skills: string[];
  @OptionalInteger() currentSalary: number | null;
  @OptionalInteger() expectedSalary: number | null;
  @OptionalText() resumeUrl: string | null;
  @Column('text', { default: 'available' }) status: CandidateStatus;
  /** The latest note. Every note is in the history. */
  @OptionalText() notes: string | null;
}
