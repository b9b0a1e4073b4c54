import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  VirtualColumn,
} from 'typeorm';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { roleOwnerOf } from '../../core/staff/owners.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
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
import type { Question } from '../../shared/questions.js';
import { Client } from '../clients/client.entity.js';
import { bookedAtOf } from './booked-at.js';

export const JOB_ROLE_STATUSES = ['active', 'paused', 'complete', 'closed'] as const;
export type JobRoleStatus = (typeof JOB_ROLE_STATUSES)[number];

/** For a role that a signature opens, until its brief says. */
export const UNKNOWN_LOCATION = 'To be confirmed';

const agreementOf = (row: string) => `
  SELECT json_build_object('proposalId', signed.id, 'feeCents', signed.fee_cents)
  FROM proposals signed WHERE signed.job_role_id = ${row}.id AND signed.status = 'signed'
  ORDER BY signed.signed_at DESC LIMIT 1`;

const progressOf = (row: string) => `
  SELECT json_build_object(
    'applicantsToReview', (SELECT count(*) FROM applications WHERE job_role_id = ${row}.id AND is_current AND stage = 'new'),
    'toCall', (SELECT count(*) FROM applications WHERE job_role_id = ${row}.id AND is_current AND stage = 'to_call'),
    'sources', ARRAY(SELECT source FROM applications WHERE job_role_id = ${row}.id AND is_current GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 20),
    'shortlisted', count(*),
    'shared', count(listed.shared_at),
    'placements', (SELECT count(*) FROM placements WHERE job_role_id = ${row}.id),
    'placed', (SELECT count(*) FROM placements WHERE job_role_id = ${row}.id AND withdrawn_at IS NULL AND claimed_on IS NULL),
    'isReplacementOwed', (SELECT count(claimed_on) > count(replaces_id) FROM placements WHERE job_role_id = ${row}.id AND withdrawn_at IS NULL),
    'signedAt', (SELECT min(signed_at) FROM proposals WHERE job_role_id = ${row}.id),
    'firstBookedAt', min((SELECT min(${bookedAtOf('booked', 'listed')}) FROM interviews booked
      WHERE match_id = listed.id AND starts_at IS NOT NULL AND cancelled_at IS NULL)),
    'firstInterviewAt', min((SELECT min(starts_at) FROM interviews WHERE match_id = listed.id AND cancelled_at IS NULL)))
  FROM matches listed WHERE listed.job_role_id = ${row}.id`;

@Entity('job_roles')
@ExpressionIndex('job_roles_location_idx')
@Index(['createdAt', 'id'])
@Index('job_roles_active_idx', ['clientCompanyId'], { where: `status = 'active'` })
@Index(['updatedAt', 'id'])
@Index(['publishedAt'], { where: `status = 'active' AND published_at IS NOT NULL` })
@OneOf('status', JOB_ROLE_STATUSES)
@Check('salary_min <= salary_max')
@Check('urgency BETWEEN 1 AND 3')
@Check('places >= 1')
export class JobRole extends EditableRow {
  @Column('integer') @Index() clientCompanyId: number;

  @ManyToOne(() => Client, { nullable: false, onDelete: 'CASCADE' })
  clientCompany: Relation<Client>;

  @Column('text') title: string;
  @Column('text') location: string;
  /** Wholly remote. A hybrid role is not, and nor is one in a remote place. */
  @Column('boolean', { default: false }) isRemote: boolean;
  @OptionalText() description: string | null;
  /** The latest note, for staff alone. */
  @OptionalText() notes: string | null;
  @TagsColumn('job_roles') tags: string[];
  @OptionalText() roleType: string | null;
  @OptionalText() industry: string | null;
  @OptionalInteger() salaryMin: number | null;
  @OptionalInteger() salaryMax: number | null;
  @Column('integer', { default: 1 }) places: number;
  @Column('integer', { default: 1 }) urgency: number;
  @Column('text', { default: 'active' }) status: JobRoleStatus;
  /** What candidates are scored against, with the location and the top of the salary range. */
  @Column('text', { array: true, default: '{}' }) skills: string[];
  @OptionalInteger() minYearsExperience: number | null;

  /** Set when first published, and kept unless it gives away an unnamed client. */
  @Column('text', { nullable: true, unique: true }) slug: string | null;
  @InstantColumn({ nullable: true }) publishedAt: Date | null;
  /** The public's words. `description` is for staff and the client. */
  @OptionalText() advert: string | null;
  /** The same with formatting, already cleaned. Null for a plain advert. */
  @OptionalText() advertHtml: string | null;
  @OptionalText() commission: string | null;
  @OptionalInteger() onTargetEarnings: number | null;
  /** The last day to apply, in the agency's time zone. */
  @Column('date', { nullable: true }) closesOn: string | null;
  @Column('jsonb', { default: [] }) questions: Question[];
  @Column('boolean', { default: false }) namesClient: boolean;
  @Column('boolean', { default: true }) showsSalary: boolean;

  /** Its owner. */
  @OptionalInteger() @ForeignKey('staff') @Index() assignedTo: number | null;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.assigned_to`) })
  assignedToName: string | null;

  @AssigneeColumn((row) => roleOwnerOf(`${row}.id`)) responsible: Assignee | null;

  @SearchText('job_roles') searchText: string | null;

  /** Read from its latest signed proposal, so the role and the contract cannot disagree. */
  @VirtualColumn('json', { query: agreementOf })
  agreement: { proposalId: number; feeCents: number } | null;

  @VirtualColumn('json', { query: progressOf })
  progress: {
    applicantsToReview: number;
    toCall: number;
    sources: string[];
    shortlisted: number;
    shared: number;
    placements: number;
    placed: number;
    isReplacementOwed: boolean;
    signedAt: string | null;
    firstBookedAt: string | null;
    firstInterviewAt: string | null;
  };
}
