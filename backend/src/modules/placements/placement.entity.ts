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
import type { LabelledSubject } from '../../core/records/subject.js';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { roleOwnerOf } from '../../core/staff/owners.js';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import type { PaymentTime } from '../../shared/contract-terms.js';
import { Candidate } from '../candidates/candidate.entity.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { roleSubject } from '../jobs/jobs.service.js';
import { pairSubject } from '../jobs/pairing.js';
import { placedElsewhere, type PlacedElsewhereDto } from '../shortlists/placed-elsewhere.js';

const isGuaranteeUsed = (row: string) =>
  `EXISTS (SELECT FROM placements other WHERE other.job_role_id = ${row}.job_role_id AND other.claimed_on IS NOT NULL)`;

/** SQL for whether the guarantee covers, or covered, a placement to its last day. */
export const hasGuarantee = (row: string) =>
  `${row}.withdrawn_at IS NULL AND NOT ${isGuaranteeUsed(row)}`;

/** A hire with a start date. It stops its role and its candidate from being deleted. */
@Entity('placements')
@Index(['createdAt', 'id'])
@Index(['startDate'], { where: 'awaits_invoice' })
@Index('placements_one_for_each_hire', ['jobRoleId', 'candidateId'], {
  unique: true,
  where: 'withdrawn_at IS NULL',
})
@Index('placements_one_claim_for_each_role', ['jobRoleId'], {
  unique: true,
  where: 'claimed_on IS NOT NULL',
})
@Index('placements_one_replacement', ['replacesId'], {
  unique: true,
  where: 'withdrawn_at IS NULL',
})
@Check('(fee_cents = 0) = (replaces_id IS NOT NULL)')
export class Placement extends EditableRow {
  @Column('integer') @Index() jobRoleId: number;
  @ManyToOne(() => JobRole, { nullable: false }) jobRole: Relation<JobRole>;
  /** Null once they have been erased. */
  @OptionalInteger() @Index() candidateId: number | null;
  @ManyToOne(() => Candidate) candidate: Relation<Candidate> | null;

  @Column('date') startDate: string;
  @Column('integer') feeCents: number;
  /** The signed proposal that set the fee. With none, staff entered it. */
  @OptionalInteger() @ForeignKey('proposals') proposalId: number | null;
  /** This and `guaranteeDays` are as signed, or else as Settings had them when it was made. */
  @Column('jsonb', { default: { unit: 'hours', amount: 24 } }) paymentTime: PaymentTime;
  @Column('integer', { default: 10 }) guaranteeDays: number;
  /** When the search began: at the signature, or else when the role was added. */
  @InstantColumn() searchBeganAt: Date;
  /** Who had the role when the start date was confirmed. Reports credit them with the hire. */
  @OptionalInteger() @ForeignKey('staff') creditedTo: number | null;
  /** Cleared by its first invoice, so that voiding that one does not bring another by itself. */
  @Column('boolean') awaitsInvoice: boolean;
  @InstantColumn({ nullable: true }) withdrawnAt: Date | null;
  /** When staff chose to issue no other invoice after a void one. */
  @InstantColumn({ nullable: true }) feeWaivedAt: Date | null;

  /** Fixed with the start date, so that a later change in Settings does not move it. */
  @Column('date') @Index() guaranteeEndsOn: string;
  @Column('date', { nullable: true }) claimedOn: string | null;
  @OptionalText() claimReason: string | null;
  @OptionalInteger() @ForeignKey('placements') replacesId: number | null;
  /** Kept here, so that erasing a testimonial does not bring another request. */
  @InstantColumn({ nullable: true }) testimonialAskedAt: Date | null;

  @VirtualColumn('boolean', { query: (row) => `SELECT ${isGuaranteeUsed(row)}` })
  isGuaranteeUsed: boolean;

  @VirtualColumn('json', { query: placedElsewhere })
  placedElsewhere: PlacedElsewhereDto | null;

  /** The one that is not void. */
  @VirtualColumn('json', {
    query: (row) =>
      `SELECT json_build_object('id', id, 'prefix', prefix, 'number', number, 'isCredited', credited_cents = total_cents) FROM invoices WHERE placement_id = ${row}.id AND voided_at IS NULL`,
  })
  invoice: { id: number; prefix: string; number: number; isCredited: boolean } | null;

  @AssigneeColumn((row) => roleOwnerOf(`${row}.job_role_id`)) assignee: Assignee | null;
}

export const hireNameOf = ({ candidate }: Placement) => candidate?.fullName ?? 'The hire';

export const placementSubject = ({ candidate, jobRole }: Placement): LabelledSubject =>
  candidate ? pairSubject({ candidate, jobRole }) : roleSubject(jobRole);
