import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn, OptionalInteger, OptionalText } from '../../platform/database/columns.js';
import type { Answer } from './application.entity.js';
import type { ResumeRefusal } from './resume-refusals.js';

/**
 * What an application held before its applicant applied again. A shared score goes by it, and its
 * file counts against the applicant's limits.
 */
@Entity('earlier_submissions')
export class EarlierSubmission {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id: number;

  @Column('integer')
  @ForeignKey('applications', { onDelete: 'CASCADE' })
  @Index()
  applicationId: number;

  @InstantColumn() appliedAt: Date;
  @Column('text') fullName: string;
  @OptionalText() @Index() email: string | null;
  @OptionalText() phone: string | null;
  @OptionalText() location: string | null;
  @OptionalInteger() yearsExperience: number | null;
  @OptionalText() experience: string | null;
  @Column('jsonb') answers: Answer[];

  @OptionalInteger()
  @ForeignKey('resumes', { onDelete: 'SET NULL' })
  @Index()
  resumeId: number | null;

  @OptionalText() resumeRefusal: ResumeRefusal | null;
}
