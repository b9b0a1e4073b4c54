import { randomUUID } from 'node:crypto';
import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { StaffActor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges, stamps } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { HOUR } from '../../../shared/dates.js';
import { awaitsScreen, SCREEN_MINUTES } from '../../../shared/phone-screens.js';
import { stageLabel } from '../../../shared/pipeline.js';
import type { Application } from '../../applications/application.entity.js';
import { StagesService } from '../../applications/pipeline/stages.service.js';
import { emailOf } from '../../applications/reach.js';
import { Hosts } from '../../calendars/hosts.js';
import { pairSubject } from '../../jobs/pairing.js';
import { hasEnded } from '../../jobs/role-rules.js';
import type { ScreenInvitationsDto } from './screen-booking.dto.js';
import { ScreenBooking, statusOf } from './screen-booking.entity.js';
import { ScreenNotices } from './screen-notices.js';

export const NO_TIMES =
  'Nobody has a free time to offer. Check your hours in your account, and the days ahead in Settings.';

function obstacleTo(application: Application, screen: ScreenBooking | null, now: Date) {
  const { stage, jobRole, addressHolder } = application;
  const status = screen && statusOf(screen, now);
  if (hasEnded(jobRole.status)) return 'The role has ended';
  if (!awaitsScreen(stage)) return `They are at ${stageLabel(stage)}`;
  if (addressHolder) return 'Another candidate has their address. Check who this is first';
  if (!emailOf(application)) return 'They have no email address';
  if (status === 'booked') return 'They have already booked a time';
  if (screen && status === 'invited' && +now - +screen.invitedAt < HOUR)
    return 'They were invited within the last hour';
  return undefined;
}

/** Asks candidates to choose a time for their phone screen. */
@Injectable()
export class ScreenInvitations {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly hosts: Hosts,
    private readonly mail: MailService,
    private readonly notices: ScreenNotices,
    private readonly stages: StagesService,
  ) {}

  /** Whoever cannot be invited is passed over, and named with the reason. */
  invite(ids: number[], actor: StaffActor): Promise<ScreenInvitationsDto> {
    return inTransaction(this.db, async (tx) => {
      const offersFor = await this.hosts.offers(tx, { purpose: 'screen' });
      if (offersFor(SCREEN_MINUTES).size === 0) throw new ConflictException(NO_TIMES);
      const applications = await this.stages.lock(tx, ids);
      const skipped = [];
      for (const application of applications) {
        const { id, candidate } = application;
        const screen = await tx.findOneBy(ScreenBooking, { applicationId: id });
        const reason = obstacleTo(application, screen, this.clock.now());
        if (reason) skipped.push({ id, fullName: candidate.fullName, reason });
        else await this.inviteOne(tx, application, screen, actor);
      }
      const delivery = await this.mail.delivery(tx);
      return { count: applications.length - skipped.length, skipped, delivery };
    });
  }

  private async inviteOne(
    tx: EntityManager,
    application: Application,
    screen: ScreenBooking | null,
    actor: StaffActor,
  ) {
    const now = this.clock.now();
    if (screen) {
      // A time that has passed stays in calendars, so the next is a new event.
      const event = statusOf(screen, now) === 'over' && { uid: randomUUID(), sequence: 0 };
      const blank = { startsAt: null, endsAt: null, hostId: null, cancelledAt: null };
      const fresh = { ...blank, ...event, remindAt: null, choices: 0, invitedAt: now };
      await saveChanges(tx, screen, fresh, now);
    } else {
      const row = { applicationId: application.id, invitedAt: now, uid: randomUUID() };
      await tx.insert(ScreenBooking, { ...row, ...stamps(now) });
    }
    await this.stages.move(tx, application, 'to_call', actor, { isImplied: true });
    await this.events.publish(tx, {
      type: 'phone_screen.invited',
      subject: pairSubject(application),
      actor,
      data: { fullName: application.candidate.fullName },
    });
    await this.notices.tellCandidate(tx, application, 'invited', { by: actor });
  }
}
