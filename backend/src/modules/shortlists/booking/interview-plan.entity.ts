import { Column, Entity, ForeignKey } from 'typeorm';
import { EditableRow } from '../../../platform/database/columns.js';

/** Who interviews for a role, where, and when they can. Candidates book from it. */
@Entity('interview_plans')
export class InterviewPlan extends EditableRow {
  @Column('integer', { unique: true })
  @ForeignKey('job_roles', { onDelete: 'CASCADE' })
  jobRoleId: number;

  /** They get no invitation unless they are a contact with access. See `Interviewers`. */
  @Column('text') interviewerName: string;
  @Column('text') interviewerEmail: string;
  @Column('text') place: string;
  @Column('integer') minutes: number;
  /** The client's, in which their mail gives times. */
  @Column('text') timeZone: string;
  /** The start of each hour in which they can interview, earliest first. */
  @Column('timestamptz', { array: true }) openHours: Date[];
  /** Candidates are invited as soon as they are presented, without waiting for a yes. */
  @Column('boolean') booksAtOnce: boolean;
}
