import { Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { roleOwnerOf } from '../../core/staff/owners.js';
import {
  ExpressionIndex,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { AnswerStatus, Obstacle } from '../../shared/answers.js';
import { type Stage, STAGES } from '../../shared/pipeline.js';
import type { Topic } from '../../shared/questions.js';
import { chosenResumeOf } from '../candidates/candidate.entity.js';
import { Pairing } from '../jobs/pairing.js';
import { answerStatusOf } from './answer-status.js';
import type { ResumeRefusal } from './resume-refusals.js';

export interface Answer {
  questionId: string;
  /** As it was asked. */
  question: string;
  topic: Topic | null;
  answer: string;
  isMissed: boolean;
}

/**
 * Someone's place in a role's pipeline, with what they typed if they applied. That may differ from
 * what staff hold on the candidate.
 */
@Entity('applications')
@Index(['createdAt', 'id'])
@Index(['stageChangedAt', 'id'])
@Index(['source', 'id'])
@Index(['answerDueAt'], { where: 'answer_due_at IS NOT NULL' })
@ExpressionIndex('applications_by_name_idx')
@ExpressionIndex('applications_by_stage_idx')
@ExpressionIndex('applications_untold_idx')
@Index('applications_to_review_idx', ['createdAt', 'id'], { where: 'qualified IS NULL' })
@Index('applications_current_idx', ['jobRoleId', 'candidateId'], {
  unique: true,
  where: 'is_current',
})
@Index('applications_new_idx', ['createdAt', 'id'], { where: `stage = 'new'` })
@OneOf('stage', STAGES)
export class Application extends Pairing {
  @Column('text') fullName: string;
  @OptionalText() @Index() email: string | null;
  @OptionalText() phone: string | null;
  @OptionalText() location: string | null;
  @OptionalInteger() yearsExperience: number | null;
  @OptionalText() experience: string | null;

  @OptionalInteger()
  @ForeignKey('resumes', { onDelete: 'SET NULL' })
  @Index()
  resumeId: number | null;

  /** Why the file that came with it was not stored. */
  @OptionalText() resumeRefusal: ResumeRefusal | null;

  /** Its address belongs to a candidate with a clearly different name, and staff have yet to decide. */
  @Column('boolean', { default: false }) needsIdentityCheck: boolean;
  /** It came from someone already known, and staff have yet to take or leave what differs. */
  @Column('boolean', { default: false }) offersDetails: boolean;

  /** The latest time that they applied. Null if staff added them. */
  @InstantColumn({ nullable: true }) appliedAt: Date | null;
  @Column('text', { default: 'website' }) source: string;
  @Column('jsonb', { default: [] }) answers: Answer[];
  @Column('boolean', { default: false }) missesMustHave: boolean;

  /** The first release stored a row each time that someone applied, and a merge can bring two together. */
  @Column('boolean', { default: true }) isCurrent: boolean;
  @Column('text', { default: 'new' }) stage: Stage;
  @InstantColumn() stageChangedAt: Date;
  /** The furthest stage that they have left. Their present one may be further. */
  @Column('text', { default: 'new' }) furthestStage: Stage;

  @OptionalText() rejectionReason: string | null;
  /** Their turn-down mail waits until then. */
  @InstantColumn({ nullable: true }) answerDueAt: Date | null;
  @InstantColumn({ nullable: true }) answeredAt: Date | null;
  @OptionalText() turnedDownFrom: Stage | null;
  /** Why no mail could be set. */
  @OptionalText() answerObstacle: Obstacle | null;

  /** Null if staff told them. One that has left is kept if they are moved back. */
  @OptionalInteger()
  @ForeignKey('mail_messages', { onDelete: 'SET NULL' })
  @Index({ where: 'answer_mail_id IS NOT NULL' })
  answerMailId: number | null;

  @VirtualColumn('text', { query: (row) => `SELECT ${answerStatusOf(row)}` })
  answerStatus: AnswerStatus | null;

  /** Opens their own page. It is made when first mailed. */
  @Column('text', { nullable: true, unique: true, select: false }) linkToken: string | null;

  @Column('integer', { default: 0 }) callAttempts: number;
  @InstantColumn({ nullable: true }) lastAttemptAt: Date | null;

  /** Null until staff have said. */
  @Column('boolean', { nullable: true }) qualified: boolean | null;
  @OptionalText() notes: string | null;

  @VirtualColumn('boolean', {
    query: (row) => `SELECT EXISTS (SELECT FROM matches
      WHERE candidate_id = ${row}.candidate_id AND job_role_id = ${row}.job_role_id)`,
  })
  isShortlisted: boolean;

  /** An entry with no resume of its own has the candidate's main one, until it is shared. */
  @VirtualColumn('integer', {
    query: (row) => `SELECT entry.id FROM matches entry
      JOIN candidates person ON person.id = entry.candidate_id
      WHERE entry.candidate_id = ${row}.candidate_id AND entry.job_role_id = ${row}.job_role_id
        AND ${row}.resume_id > coalesce(entry.resume_id, CASE
          WHEN entry.resume_url IS NULL AND entry.shared_at IS NULL THEN (${chosenResumeOf('person')}) END, 0)`,
  })
  outdatedMatchId: number | null;

  @VirtualColumn('json', {
    query: (row) => `SELECT json_build_object('id', id, 'fullName', full_name) FROM candidates
      WHERE ${row}.needs_identity_check AND email = ${row}.email`,
  })
  addressHolder: { id: number; fullName: string } | null;

  @AssigneeColumn((row) => roleOwnerOf(`${row}.job_role_id`)) assignee: Assignee | null;
}
