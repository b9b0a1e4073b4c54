import {
  Check,
  Column,
  Entity,
  Exclusion,
  ForeignKey,
  Index,
  ManyToOne,
  type Relation,
  VirtualColumn,
} from 'typeorm';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { callOwnerIn } from '../../core/staff/owners.js';
import { staffNameIn } from '../../core/staff/staff.entity.js';
import {
  EditableRow,
  InstantColumn,
  OneOf,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import { CALL_KINDS, type CallKind } from '../../shared/calls.js';
import { Lead, type LeadStatus } from '../leads/lead.entity.js';

export const NO_OVERLAP = 'bookings_no_overlap';

/** A call with a lead. Moving, cancelling and booking it again all change this one row. */
@Entity('bookings')
@Index(['createdAt', 'id'])
@Index(['startsAt'])
@Index(['hostId', 'id'])
@Index(['remindAt'], { where: 'remind_at IS NOT NULL' })
@OneOf('kind', CALL_KINDS)
@Check('starts_at < ends_at')
@Exclusion(
  NO_OVERLAP,
  'USING gist (int8range(host_id, host_id::bigint + 1) WITH &&, tstzrange(starts_at, ends_at) WITH &&) WHERE (cancelled_at IS NULL)',
)
export class Booking extends EditableRow {
  @Column('integer') @Index() leadId: number;
  @ManyToOne(() => Lead, { nullable: false, onDelete: 'CASCADE' }) lead: Relation<Lead>;
  /** The link that it was made with, and the only one that can see or change it. */
  @Column('text', { unique: true }) token: string;

  @Column('text') kind: CallKind;
  @InstantColumn() startsAt: Date;
  @InstantColumn() endsAt: Date;
  @InstantColumn({ nullable: true }) cancelledAt: Date | null;
  @InstantColumn({ nullable: true }) remindAt: Date | null;

  /** Who it is with, since people can share an address. With none, it is the lead. */
  @OptionalText() fullName: string | null;
  @OptionalText() companyName: string | null;
  @Column('text') email: string;
  @Column('text') phone: string;
  /** The visitor's, in which their mail gives the time. */
  @Column('text') timeZone: string;
  /** Who takes it. An older call may have nobody: all staff were invited, and it blocks them all. */
  @OptionalInteger() @ForeignKey('staff') hostId: number | null;
  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.host_id`) })
  hostName: string | null;
  /** The status that it moved its lead from. */
  @OptionalText() movedFrom: LeadStatus | null;

  /** Hashes of where it was booked from, for the limits. */
  @OptionalText() addressHash: string | null;
  @OptionalText() networkHash: string | null;

  @Column('text') uid: string;
  /** That of the last invitation sent. */
  @Column('integer', { default: 0 }) sequence: number;

  @AssigneeColumn(callOwnerIn) assignee: Assignee | null;
}

export const callerOf = ({ fullName, companyName, lead }: Booking) => ({
  fullName: fullName ?? lead.fullName,
  companyName: companyName ?? lead.companyName,
});
