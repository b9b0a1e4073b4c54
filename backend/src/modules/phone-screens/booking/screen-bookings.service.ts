import { ConflictException, HttpException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges } from '../../../platform/database/editing.js';
import { takeLock } from '../../../platform/database/locks.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../../platform/http/errors.js';
import { HOUR, MINUTE } from '../../../shared/dates.js';
import { awaitsScreen, SCREEN_MINUTES } from '../../../shared/phone-screens.js';
import type { Application } from '../../applications/application.entity.js';
import { StagesService } from '../../applications/pipeline/stages.service.js';
import { phoneOf } from '../../applications/reach.js';
import { reminderFor } from '../../calendars/host-mail.js';
import { Hosts, IS_OVER, type Need, slotsIn, TAKEN, TOO_MANY } from '../../calendars/hosts.js';
import { ownerOfRole } from '../../jobs/owner.js';
import { pairSubject } from '../../jobs/pairing.js';
import { hasEnded } from '../../jobs/role-rules.js';
import { CallBacksService } from '../call-backs.service.js';
import type { ChooseScreenTimeDto, OwnScreenDto } from './screen-booking.dto.js';
import { isAhead, ScreenBooking, statusOf, type TimedScreen } from './screen-booking.entity.js';
import { ScreenNotices } from './screen-notices.js';

export const NOT_INVITED = 'There is no call to book for this application just now.';

/** Each sends mail, to an address that nobody has shown to be theirs. */
const MOST_CHOICES = 7;

/** Any later, and the candidate may have made other plans. */
const UNDONE_WITHIN = HOUR;

export const isToBeScreened = ({ stage, jobRole }: Application): boolean =>
  awaitsScreen(stage) && !hasEnded(jobRole.status);

const needOf = ({ jobRole }: Application, held: ScreenBooking): Need => ({
  purpose: 'screen',
  ownerId: ownerOfRole(jobRole),
  held,
});

/** Books, moves and cancels a phone screen. The lock on its application covers it. */
@Injectable()
export class ScreenBookings {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly callBacks: CallBacksService,
    private readonly events: EventBus,
    private readonly hosts: Hosts,
    private readonly notices: ScreenNotices,
    private readonly staff: StaffService,
    private readonly stages: StagesService,
  ) {}

  /** Null unless they have been invited, and are still to be screened. */
  async forCandidate(application: Application): Promise<OwnScreenDto | null> {
    const screen = await this.find(this.db, application);
    if (!screen || !isToBeScreened(application)) return null;
    const status = statusOf(screen, this.clock.now());
    const slots = status === 'over' ? [] : slotsIn(await this.offers(this.db, application, screen));
    const needsPhone = !(screen.phone ?? phoneOf(application));
    return { status, startsAt: screen.startsAt, needsPhone, slots };
  }

  /** For a locked application. */
  async choose(
    tx: EntityManager,
    application: Application,
    choice: ChooseScreenTimeDto,
    actor: Actor,
  ): Promise<void> {
    const screen = await this.find(tx, application);
    if (!screen || !isToBeScreened(application)) throw new ConflictException(NOT_INVITED);
    const now = this.clock.now();
    const status = statusOf(screen, now);
    if (status === 'over') throw new ConflictException(IS_OVER);
    const { phone = screen.phone, timeZone = screen.timeZone } = choice;
    if (!(phone ?? phoneOf(application)))
      throw new FieldErrors({ phone: 'Phone number is required' });
    const startsAt = new Date(choice.startsAt);
    const isHeld = status === 'booked' && screen.startsAt?.getTime() === startsAt.getTime();
    if (isHeld && phone === screen.phone) return;
    if (screen.choices >= MOST_CHOICES) throw new HttpException(TOO_MANY, 429);

    await takeLock(tx, 'hosts');
    const offers = await this.offers(tx, application, screen);
    const hostId = isHeld ? screen.hostId : offers.get(startsAt.getTime());
    if (!hostId) throw new ConflictException(TAKEN);
    const before = { ...screen };
    const changes = {
      startsAt,
      endsAt: new Date(startsAt.getTime() + SCREEN_MINUTES * MINUTE),
      cancelledAt: null,
      remindAt: reminderFor(this.clock, startsAt),
      choices: screen.choices + 1,
      sequence: screen.sequence + 1,
    };
    await saveChanges(tx, screen, { ...changes, hostId, phone, timeZone }, now);
    const booked = { ...screen, ...changes };
    const news = status === 'booked' ? 'moved' : 'booked';
    await this.record(tx, application, news, booked, actor);
    await this.callBacks.close(tx, application.id, actor);
    await this.notices.tellCandidate(tx, application, news, { screen: booked });
    if (isAhead(before, now) && before.hostId !== hostId)
      await this.announceNewHost(tx, application, before, booked);
    else await this.notices.tellHost(tx, application, news, booked);
  }

  /** For a locked application. The candidate can then choose another time. */
  async cancel(tx: EntityManager, application: Application, actor: Actor): Promise<void> {
    const screen = await this.find(tx, application);
    const now = this.clock.now();
    if (screen && statusOf(screen, now) === 'over') throw new ConflictException(IS_OVER);
    if (isAhead(screen, now)) await this.end(tx, application, screen, 'cancelled', actor);
  }

  cancelAsStaff(applicationId: number, actor: Actor): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const [application] = await this.stages.lock(tx, [applicationId]);
      if (!application) throw notFound('application');
      await this.cancel(tx, application, actor);
    });
  }

  async end(
    tx: EntityManager,
    application: Application,
    screen: TimedScreen,
    news: 'cancelled' | 'calledOff',
    actor: Actor,
    isEndedByMove = false,
  ): Promise<void> {
    const now = this.clock.now();
    const changes = { cancelledAt: now, remindAt: null, sequence: screen.sequence + 1 };
    await saveChanges(tx, screen, { ...changes, isEndedByMove }, now);
    await this.record(tx, application, 'cancelled', screen, actor);
    await this.notices.tellCandidate(tx, application, news, { screen });
    await this.notices.tellHost(tx, application, news, screen);
  }

  /** Books again what a move has just called off. If the time has gone, they are asked to choose another. */
  async restore(tx: EntityManager, application: Application, actor: Actor): Promise<void> {
    const screen = await this.find(tx, application);
    if (!screen?.isEndedByMove || !isToBeScreened(application)) return;
    const { startsAt, endsAt, cancelledAt } = screen;
    if (!startsAt || !endsAt || !cancelledAt || cancelledAt < this.clock.in(-UNDONE_WITHIN)) return;

    await takeLock(tx, 'hosts');
    const now = this.clock.now();
    const need = { ...needOf(application, screen), ownerId: screen.hostId };
    const [hostId] = startsAt > now ? await this.hosts.freeAt(tx, need, { startsAt, endsAt }) : [];
    if (!hostId) {
      await saveChanges(tx, screen, { isEndedByMove: false }, now);
      await this.notices.tellCandidate(tx, application, 'invited', { by: actor });
      return;
    }
    const remindAt = reminderFor(this.clock, startsAt);
    const changes = { hostId, cancelledAt: null, remindAt, sequence: screen.sequence + 1 };
    await saveChanges(tx, screen, changes, now);
    const booked = { ...screen, startsAt, endsAt };
    await this.record(tx, application, 'booked', booked, actor);
    await this.notices.tellCandidate(tx, application, 'booked', { screen: booked });
    await this.notices.tellHost(tx, application, 'booked', booked);
  }

  /** To whoever is free then, if anyone is. The candidate's invitation names no host, so it stands. */
  async handOn(tx: EntityManager, application: Application, screen: TimedScreen): Promise<void> {
    await takeLock(tx, 'hosts');
    const [hostId] = await this.hosts.freeAt(tx, needOf(application, screen), screen);
    if (!hostId) return;
    const before = { ...screen };
    await saveChanges(tx, screen, { hostId, sequence: screen.sequence + 1 }, this.clock.now());
    await this.announceNewHost(tx, application, before, screen);
  }

  find(tx: EntityManager, { id }: Pick<Application, 'id'>): Promise<ScreenBooking | null> {
    return tx.findOneBy(ScreenBooking, { applicationId: id });
  }

  private async announceNewHost(
    tx: EntityManager,
    application: Application,
    before: TimedScreen,
    after: TimedScreen,
  ) {
    const cancelled = { ...before, cancelledAt: this.clock.now(), sequence: after.sequence };
    if (await this.staff.findAllowed(tx, 'hiring.manage', before.hostId))
      await this.notices.tellHost(tx, application, 'handedOn', cancelled);
    await this.notices.tellHost(tx, application, 'booked', after);
  }

  private async offers(tx: EntityManager, application: Application, screen: ScreenBooking) {
    return (await this.hosts.offers(tx, needOf(application, screen)))(SCREEN_MINUTES);
  }

  private record(
    tx: EntityManager,
    application: Application,
    change: 'booked' | 'moved' | 'cancelled',
    { startsAt }: TimedScreen,
    actor: Actor,
  ) {
    return this.events.publish(tx, {
      type: `phone_screen.${change}`,
      subject: pairSubject(application),
      actor,
      data: { fullName: application.candidate.fullName, startsAt },
    });
  }
}
