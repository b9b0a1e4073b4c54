import { Column, Entity, Index, VirtualColumn } from 'typeorm';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { candidateOwnerOf } from '../../core/staff/owners.js';
import { TagsColumn } from '../../core/tags/tags.js';
import {
  EditableRow,
  ExpressionIndex,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
  SearchText,
} from '../../platform/database/columns.js';
import { unsubscribedAtOf } from '../leads/marketing/mail-preference.entity.js';

export const CANDIDATE_STATUSES = ['available', 'interviewing', 'placed', 'unavailable'] as const;
export type CandidateStatus = (typeof CANDIDATE_STATUSES)[number];

export const chosenResumeOf = (row: string) => `
  SELECT resume.id FROM resumes resume
  WHERE resume.candidate_id = ${row}.id AND resume.chosen_at IS NOT NULL AND ${row}.resume_url IS NULL
  ORDER BY resume.chosen_at DESC, resume.id DESC LIMIT 1`;

@Entity('candidates')
@ExpressionIndex('candidates_location_idx')
@Index(['createdAt', 'id'])
@Index(['updatedAt', 'id'])
@ExpressionIndex('candidates_by_status_idx')
@ExpressionIndex('candidates_by_years_idx')
@ExpressionIndex('candidates_by_salary_idx')
@ExpressionIndex('candidates_by_name_idx')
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
  @OptionalText() noticePeriod: string | null;
  /** A link to one kept elsewhere. It comes before any stored file. */
  @OptionalText() resumeUrl: string | null;
  @Column('text', { default: 'available' }) status: CandidateStatus;
  /** The latest note. Every note is in the history. */
  @OptionalText() notes: string | null;
  @TagsColumn('candidates') tags: string[];

  @InstantColumn({ nullable: true }) consentedAt: Date | null;
  /** The form whose box was ticked. */
  @OptionalText() consentSource: string | null;
  @VirtualColumn('timestamptz', { query: unsubscribedAtOf }) unsubscribedAt: Date | null;

  /** Their own word on being kept for other roles. At most one of the two is set. */
  @InstantColumn({ nullable: true }) keepAgreedAt: Date | null;
  @InstantColumn({ nullable: true }) keepRevokedAt: Date | null;

  @SearchText('candidates') searchText: string | null;

  /** For scoring, and kept by a trigger: the skills as keys. */
  @Column('jsonb', { nullable: true, select: false }) foldedSkills: object | null;
  /** Nothing reads it, but backups of the first format hold it. */
  @Column('text', { array: true, nullable: true, select: false }) foldedLocation: string[] | null;

  /** Their main stored resume. Each shortlist entry says which one its client gets. */
  @VirtualColumn('integer', { query: chosenResumeOf }) resumeId: number | null;

  @AssigneeColumn((row) => candidateOwnerOf(`${row}.id`)) assignee: Assignee | null;
}

/** A stored file, an outside link, or neither. */
export type ResumeChoice = Pick<Candidate, 'resumeId' | 'resumeUrl'>;

export const candidateSubject = ({ id, fullName }: Pick<Candidate, 'id' | 'fullName'>) =>
  ({ type: 'candidate', id, label: fullName }) as const;
