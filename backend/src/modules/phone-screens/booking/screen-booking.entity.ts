import { Check, Column, Entity, Exclusion, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { staffNameIn } from '../../../core/staff/staff.entity.js';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../../platform/database/columns.js';

/** An invitation to book a phone screen, and the time chosen. Moving and cancelling change this row. */
@Entity('screen_bookings')
@Index(['startsAt'])
@Index(['remindAt'], { where: 'remind_at IS NOT NULL' })
@Check('starts_at < ends_at')
@Exclusion(
  'screen_bookings_no_overlap',
  'USING gist (int8range(host_id, host_id::bigint + 1) WITH &&, tstzrange(starts_at, ends_at) WITH &&) WHERE (cancelled_at IS NULL AND starts_at IS NOT NULL)',
)
export class ScreenBooking extends EditableRow {
  @Column('integer', { unique: true })
  @ForeignKey('applications', { onDelete: 'CASCADE' })
  applicationId: number;

  @InstantColumn() invitedAt: Date;
  /** These three are null until a time is chosen. */
  @InstantColumn({ nullable: true }) startsAt: Date | null;
  @InstantColumn({ nullable: true }) endsAt: Date | null;
  @OptionalInteger() @ForeignKey('staff') @Index() hostId: number | null;
  @InstantColumn({ nullable: true }) cancelledAt: Date | null;
  @InstantColumn({ nullable: true }) remindAt: Date | null;

  /** Set if they asked to be rung on a number other than their record's. */
  @OptionalText() phone: string | null;
  /** The candidate's, in which their mail gives the time. */
  @OptionalText() timeZone: string | null;
  /** How many times they have chosen a time since they were last invited. */
  @Column('integer', { default: 0 }) choices: number;
  /** Whether its last cancellation came of a move by staff, which may be undone. */
  @Column('boolean', { default: false }) isEndedByMove: boolean;

  @Column('text') uid: string;
  /** That of the last invitation sent. */
  @Column('integer', { default: 0 }) sequence: number;

  @VirtualColumn('text', { query: (row) => staffNameIn(`${row}.host_id`) })
  hostName: string | null;
}

export type TimedScreen = ScreenBooking & { startsAt: Date; endsAt: Date };

export const isAhead = (screen: ScreenBooking | null, now: Date): screen is TimedScreen =>
  screen?.cancelledAt === null && screen.startsAt !== null && screen.startsAt > now;

export const SCREEN_STATUSES = ['invited', 'booked', 'cancelled', 'over'] as const;
export type ScreenStatus = (typeof SCREEN_STATUSES)[number];

export function statusOf({ startsAt, cancelledAt }: ScreenBooking, now: Date): ScreenStatus {
  if (!startsAt) return 'invited';
  return cancelledAt ? 'cancelled' : startsAt > now ? 'booked' : 'over';
}
