import { ConflictException, HttpException, Injectable, NotFoundException } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { EntityManager, type FindOptionsWhere, IsNull, MoreThan, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { lockRow } from '../../platform/database/editing.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { sha256 } from '../../platform/hashing.js';
import type { Visit } from '../../platform/http/request.js';
import { CALLS } from '../../shared/calls.js';
import { DAY } from '../../shared/dates.js';
import { isSameName } from '../../shared/names.js';
import { isDoubtfulPhone } from '../../shared/phone-check.js';
import { Hosts, IS_OVER, slotsIn, TAKEN, TOO_MANY } from '../calendars/hosts.js';
import { CallLinks, isCallToken } from '../leads/call-links.js';
import { Lead } from '../leads/lead.entity.js';
import { Submission } from '../leads/submission.entity.js';
import type { ChooseSlotDto, PickerDto } from './booking.dto.js';
import { Booking, callerOf } from './booking.entity.js';
import { withLead } from './bookings.list.js';
import { BookingsService } from './bookings.service.js';

export const NO_SUCH_LINK = 'This booking link is not valid. Send a new enquiry, or call us.';
export const HAS_CALL =
  'You already have a call booked with us. To move it, use the link in the invitation that we emailed you.';

/**
 * How many calls may be ahead, or have been booked in the last day. An email address has more than
 * an IP address, so that a stranger at one can neither use up its share nor find a call in it.
 */
const MOST = { email: 4, addressHash: 3, networkHash: 6 };
/** Each change sends mail, to an address that nobody has shown to be theirs. */
const MOST_CHANGES = 6;

type Claim = Pick<Booking, 'token' | keyof typeof MOST> & { fullName: string };

const visitor = ({ fullName: name }: { fullName: string }): Actor => ({ type: 'visitor', name });

const madeTheLead = (form: Submission, lead: Lead) =>
  form.createdAt.getTime() === lead.createdAt.getTime();

/** A call keeps only what differs from its lead, so that it follows a correction of the lead. */
function unlikeLead(form: Submission, lead: Lead) {
  if (madeTheLead(form, lead)) return {};
  const {
    fullName,
    answers: { companyName },
  } = form;
  return {
    fullName: fullName === lead.fullName ? null : fullName,
    companyName: companyName === lead.companyName ? null : companyName,
  };
}

function originOf({ ipAddress }: Visit) {
  const ip = ipAddress ?? '';
  const network = ip.includes(':') ? normalizeIp(ip, 48) : ip.replace(/\.\d+$/, '');
  return { addressHash: sha256(normalizeIp(ip)), networkHash: sha256(network) };
}

/** What the holder of a link can do: see the free times, and keep one call. */
@Injectable()
export class PickerService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly bookings: BookingsService,
    private readonly hosts: Hosts,
    private readonly links: CallLinks,
    private readonly settings: SettingsService,
  ) {}

  async read(token: string): Promise<PickerDto> {
    const { booking, submission } = await this.open(this.db, token);
    const offersFor = await this.offers(this.db, token, booking ?? submission, booking);
    const phone = booking?.phone ?? submission?.answers.phone ?? null;
    return {
      call: booking
        ? { kind: booking.kind, startsAt: booking.startsAt, status: this.statusOf(booking) }
        : null,
      phone,
      isPhoneDoubtful: phone !== null && isDoubtfulPhone(phone),
      slots: {
        hiring: slotsIn(offersFor(CALLS.hiring.minutes)),
        discovery: slotsIn(offersFor(CALLS.discovery.minutes)),
      },
    };
  }

  choose(token: string, choice: ChooseSlotDto, visit: Visit): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'bookings');
      const { booking, submission } = await this.open(tx, token);
      const { kind, startsAt } = choice;
      const isAt = (time: Date) => time.getTime() === Date.parse(startsAt);
      const status = booking && this.statusOf(booking);
      if (status === 'over') throw new ConflictException(IS_OVER);
      const isHeld = status === 'booked' && booking?.kind === kind && isAt(booking.startsAt);
      if (isHeld && (choice.phone ?? booking.phone) === booking.phone) return;
      const lead = await lockRow(tx, Lead, (booking ?? submission).leadId, 'enquiry');
      await takeLock(tx, 'hosts');
      const offersFor = await this.offers(tx, token, booking ?? submission, booking);
      const offered = offersFor(CALLS[kind].minutes).get(Date.parse(startsAt));
      const hostId = isHeld ? booking.hostId : offered;
      if (hostId === undefined) throw new ConflictException(TAKEN);

      const zone =
        choice.timeZone ?? booking?.timeZone ?? (await this.settings.get('business', tx)).timeZone;
      const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions();
      if (booking) {
        if (booking.sequence >= MOST_CHANGES) throw new HttpException(TOO_MANY, 429);
        const caller = callerOf(booking);
        if (status === 'cancelled') await this.assertWithinLimits(tx, { ...booking, ...caller });
        await this.bookings.move(
          tx,
          await this.bookings.lock(tx, booking.id),
          { ...choice, timeZone, hostId },
          visitor(caller),
        );
        return;
      }
      const { email, phone } = submission.answers;
      const { fullName } = submission;
      const details = { token, email, timeZone, hostId, ...originOf(visit) };
      await this.assertWithinLimits(tx, { ...details, fullName });
      await this.bookings.add(
        tx,
        lead,
        { kind, startsAt, phone: choice.phone ?? phone },
        { ...details, ...unlikeLead(submission, lead) },
        visitor(submission),
      );
    });
  }

  async cancel(token: string): Promise<void> {
    const { booking } = await this.open(this.db, token);
    if (booking) await this.bookings.cancel(booking.id, visitor(callerOf(booking)));
  }

  private async open(tx: EntityManager, token: string) {
    if (!isCallToken(token)) throw new NotFoundException(NO_SUCH_LINK);
    const booking = await withLead(tx).where({ token }).getOne();
    if (booking) return { booking };
    const submission = await tx.findOneBy(Submission, { id: this.links.submissionOf(token) ?? 0 });
    if (!submission) throw new NotFoundException(NO_SUCH_LINK);
    return { submission };
  }

  private statusOf({ cancelledAt, startsAt }: Booking) {
    return cancelledAt ? 'cancelled' : startsAt > this.clock.now() ? 'booked' : 'over';
  }

  /** Anyone can send a form under a known address, so a later one gets the times that a first would. */
  private async offers(
    tx: EntityManager,
    token: string,
    { leadId }: { leadId: number },
    held?: Booking,
  ) {
    const select = { id: true, createdAt: true };
    const lead = await tx.findOne(Lead, {
      select: { ...select, assignedTo: true },
      where: { id: leadId },
    });
    const where = { id: this.links.submissionOf(token) ?? 0 };
    const form = await tx.findOne(Submission, { select, where });
    const hidesOwner = form !== null && lead !== null && !madeTheLead(form, lead);
    return this.hosts.offers(tx, { purpose: 'sales', ownerId: lead?.assignedTo, hidesOwner, held });
  }

  /** Only from the IP address that booked it, or typing someone's details would reveal their call. */
  private async hasCallAhead(tx: EntityManager, { token, fullName, email, addressHash }: Claim) {
    if (!addressHash) return false;
    const ahead = await withLead(tx)
      .where({
        email,
        addressHash,
        token: Not(token),
        cancelledAt: IsNull(),
        startsAt: MoreThan(this.clock.now()),
      })
      .getMany();
    return ahead.some((call) => isSameName(callerOf(call).fullName, fullName));
  }

  private async assertWithinLimits(tx: EntityManager, mine: Claim) {
    if (await this.hasCallAhead(tx, mine)) throw new ConflictException(HAS_CALL);
    for (const [field, most] of Object.entries(MOST) as [keyof typeof MOST, number][]) {
      if (mine[field] === null) continue;
      const others: FindOptionsWhere<Booking> = { [field]: mine[field], token: Not(mine.token) };
      const held = await tx.countBy(Booking, [
        { ...others, cancelledAt: IsNull(), startsAt: MoreThan(this.clock.now()) },
        { ...others, createdAt: MoreThan(this.clock.in(-DAY)) },
      ]);
      if (held >= most) throw new HttpException(TOO_MANY, 429);
    }
  }
}
