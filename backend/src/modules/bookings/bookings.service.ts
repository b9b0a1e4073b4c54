import { randomUUID } from 'node:crypto';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { timeAhead } from '../../core/settings/appointments.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { CALLS } from '../../shared/calls.js';
import { MINUTE } from '../../shared/dates.js';
import { reminderFor } from '../calendars/host-mail.js';
import { Hosts, IS_OVER } from '../calendars/hosts.js';
import { CallLinks } from '../leads/call-links.js';
import { LeadBookings } from '../leads/lead-bookings.js';
import { Lead } from '../leads/lead.entity.js';
import { otherWritersOf } from '../leads/writers.js';
import type {
  CallTimeDto,
  CreateBookingDto,
  HostedCallDto,
  UpdateBookingDto,
} from './booking.dto.js';
import { Booking, NO_OVERLAP } from './booking.entity.js';
import { withLead } from './bookings.list.js';
import { CallNotices } from './call-notices.js';

export const OVERLAPS = 'Another call is booked at that time';

const REFUSALS = { [NO_OVERLAP]: () => new FieldErrors({ startsAt: OVERLAPS }, 409) };

type NewBooking = Pick<Booking, 'token' | 'email' | 'timeZone' | 'hostId'> &
  Partial<Pick<Booking, 'fullName' | 'companyName' | 'addressHash' | 'networkHash'>>;

/** Every change takes the calendar's lock and then its lead's. The constraint backs them up. */
@Injectable()
export class BookingsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly hosts: Hosts,
    private readonly leads: LeadBookings,
    private readonly links: CallLinks,
    private readonly notices: CallNotices,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  list(query: ListQuery) {
    return findPage(withLead(this.db), query);
  }

  async get(id: number, tx = this.db): Promise<Booking> {
    const booking = await withLead(tx).where({ id }).getOne();
    if (!booking) throw notFound('booking');
    return booking;
  }

  /** Staff may choose any time when the host has no other call. */
  create({ leadId, fullName, ...time }: CreateBookingDto, staff: StaffActor): Promise<Booking> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'bookings');
      const lead = await lockRow(tx, Lead, leadId, 'lead');
      const same = {
        leadId,
        kind: time.kind,
        startsAt: new Date(time.startsAt),
        cancelledAt: IsNull(),
      };
      const { timeZone } = await this.settings.get('business', tx);
      const writer = otherWritersOf(lead).find((one) => one.fullName === fullName);
      const caller =
        fullName === lead.fullName ? {} : { fullName, companyName: writer?.companyName };
      const details = { token: this.links.tokenFor(), ...caller, email: lead.email, timeZone };
      const repeated = await withLead(tx).where(same).getOne();
      if (repeated) return repeated;
      const hostId = await this.hostFor(tx, lead, time, staff);
      const phone = time.phone ?? (writer ?? lead).phone ?? undefined;
      return this.add(tx, lead, { ...time, phone }, { ...details, hostId }, staff);
    });
  }

  update(id: number, { updatedAt, ...input }: UpdateBookingDto, staff: StaffActor) {
    return inTransaction(this.db, async (tx) => {
      const booking = await this.lock(tx, id);
      assertFresh(booking, updatedAt);
      const { kind = booking.kind, startsAt = booking.startsAt.toISOString(), phone } = input;
      const hostId = input.hostId ?? booking.hostId;
      if (hostId !== booking.hostId)
        await this.staff.assertMayOpen(tx, 'hostId', hostId, 'leads.manage');
      await this.move(tx, booking, { kind, startsAt, phone, hostId }, staff);
      return booking;
    });
  }

  cancel(id: number, actor: Actor, db = this.db): Promise<Booking> {
    return inTransaction(db, async (tx) => {
      const booking = await this.lock(tx, id);
      if (booking.cancelledAt) return booking;
      const { leadId, lead, sequence, startsAt } = booking;
      const now = this.clock.now();
      if (startsAt <= now) throw new ConflictException(IS_OVER);
      await saveChanges(
        tx,
        booking,
        { cancelledAt: now, remindAt: null, sequence: sequence + 1 },
        now,
      );
      await this.notices.announce(tx, booking, 'cancelled', actor);
      if (await tx.existsBy(Booking, { leadId, cancelledAt: IsNull() })) return booking;

      const mover = await tx.findOneBy(Booking, { leadId, movedFrom: Not(IsNull()) });
      await tx.update(Booking, { leadId }, { movedFrom: null });
      await this.leads.unbook(tx, lead, mover?.movedFrom ?? null, actor);
      return booking;
    });
  }

  async lock(tx: EntityManager, id: number): Promise<Booking> {
    await takeLock(tx, 'bookings');
    await lockRow(tx, Lead, (await this.get(id, tx)).leadId, 'lead');
    return this.get(id, tx);
  }

  /** For a locked lead. */
  async add(tx: EntityManager, lead: Lead, time: CallTimeDto, details: NewBooking, actor: Actor) {
    if (!time.phone) throw new FieldErrors({ phone: 'Phone number is required' });
    const span = this.spanOf(time);
    const draft = tx.create(Booking, {
      ...details,
      ...span,
      ...stamps(this.clock.now()),
      phone: time.phone,
      remindAt: reminderFor(this.clock, span.startsAt),
      leadId: lead.id,
      movedFrom: await this.leads.book(tx, lead, details.email, actor),
      uid: randomUUID(),
    });
    const booking = await this.get((await explainViolations(tx.save(draft), REFUSALS)).id, tx);
    await this.notices.announce(tx, booking, 'booked', actor);
    return booking;
  }

  /** For a locked booking. One that was cancelled is booked again. */
  async move(
    tx: EntityManager,
    booking: Booking,
    time: HostedCallDto & { timeZone?: string },
    actor: Actor,
  ) {
    const { phone, timeZone, hostId } = time;
    const changes = changesTo(booking, { ...this.spanOf(time), phone, cancelledAt: null });
    const isNewHost = hostId && hostId !== booking.hostId;
    if (Object.keys(changes).length === 0) {
      if (isNewHost) await this.handOver(tx, booking, hostId, actor);
      return;
    }
    const before = { ...booking };
    const wasCancelled = booking.cancelledAt !== null;
    const movedFrom =
      wasCancelled && (await this.leads.book(tx, booking.lead, booking.email, actor));
    const effects = {
      ...(movedFrom && { movedFrom }),
      ...(isNewHost && { hostId }),
      timeZone: timeZone ?? booking.timeZone,
      remindAt: reminderFor(this.clock, new Date(time.startsAt)),
      sequence: booking.sequence + 1,
    };
    await this.save(tx, booking, { ...changes, ...effects });
    if (isNewHost && !wasCancelled) await this.notices.release(tx, before, booking);
    await this.notices.announce(tx, booking, wasCancelled ? 'booked' : 'moved', actor);
  }

  /** For a booking whose lead is locked. */
  async handOver(tx: EntityManager, booking: Booking, hostId: number, actor: Actor): Promise<void> {
    const before = { ...booking };
    await this.save(tx, booking, { hostId, sequence: booking.sequence + 1 });
    await this.notices.release(tx, before, booking);
    await this.notices.announce(tx, booking, 'handed_over', actor);
  }

  private async save(tx: EntityManager, booking: Booking, changes: Partial<Booking>) {
    await explainViolations(saveChanges(tx, booking, changes, this.clock.now()), REFUSALS);
    if (changes.hostId) booking.hostName = (await this.staff.get(changes.hostId, tx)).name;
  }

  /** Whoever was named, or the lead's owner, or whoever is booking it, or else whoever is free. */
  private async hostFor(tx: EntityManager, lead: Lead, time: HostedCallDto, staff: StaffActor) {
    await this.staff.assertMayOpen(tx, 'hostId', time.hostId, 'leads.manage');
    if (time.hostId) return time.hostId;
    const owner = await this.staff.findAllowed(tx, 'leads.manage', lead.assignedTo);
    if (owner?.takesSalesCalls) return owner.id;
    const need = { purpose: 'sales', ownerId: staff.id } as const;
    // Staff can book over what a calendar says. If they have a call then, the constraint refuses.
    const hostId = (await this.hosts.freeAt(tx, need, this.spanOf(time)))[0] ?? staffIdOf(staff);
    if (!hostId) throw new FieldErrors({ hostId: 'Nobody is free then. Say who takes the call' });
    return hostId;
  }

  private spanOf({ kind, startsAt: time }: CallTimeDto) {
    const startsAt = timeAhead(this.clock, time, 'startsAt');
    return { kind, startsAt, endsAt: new Date(startsAt.getTime() + CALLS[kind].minutes * MINUTE) };
  }
}
