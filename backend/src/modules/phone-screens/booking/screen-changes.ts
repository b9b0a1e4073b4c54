import { Injectable } from '@nestjs/common';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { MailService } from '../../../core/mail/mail.service.js';
import { Clock } from '../../../platform/clock.js';
import { HOUR } from '../../../shared/dates.js';
import { awaitsScreen } from '../../../shared/phone-screens.js';
import { OPEN_STAGES } from '../../../shared/pipeline.js';
import { StagesService } from '../../applications/pipeline/stages.service.js';
import { isGone } from '../../calendars/hosts.js';
import { type BookedScreen, bookedScreens } from './booked-screens.js';
import { isAhead, ScreenBooking } from './screen-booking.entity.js';
import { isToBeScreened, ScreenBookings } from './screen-bookings.service.js';
import { ScreenNotices } from './screen-notices.js';

/** Each row of a candidate's that is not on their current application. */
const STRAYS = `SELECT screen.id, current.id AS "currentId" FROM screen_bookings screen
  JOIN applications earlier ON earlier.id = application_id
  JOIN applications current USING (candidate_id, job_role_id)
  WHERE candidate_id = $1 AND current.is_current AND NOT earlier.is_current`;

/** Keeps booked phone screens in step with their application, role, candidate and host. */
@Injectable()
export class ScreenChanges {
  constructor(
    private readonly clock: Clock,
    private readonly mail: MailService,
    private readonly notices: ScreenNotices,
    private readonly screens: ScreenBookings,
    private readonly stages: StagesService,
  ) {}

  @OnEvent('application.moved')
  async atMove(tx: EntityManager, { actor, data }: DomainEvent<'application.moved'>) {
    const { application, to, isImplied } = data;
    if (awaitsScreen(to)) {
      if (!isImplied) await this.screens.restore(tx, application, actor);
      return;
    }
    const screen = await this.screens.find(tx, application);
    if (!isAhead(screen, this.clock.now())) return;
    // They were rung a little early, and a cancellation would only puzzle them.
    const wasHeld = OPEN_STAGES.includes(to) && screen.startsAt < this.clock.in(HOUR);
    if (wasHeld) await tx.update(ScreenBooking, screen.id, { remindAt: null });
    else
      await this.screens.end(tx, application, screen, 'calledOff', actor, actor.type === 'staff');
  }

  @OnEvent('role.ended', 'role.deleting')
  atEnd(tx: EntityManager, { actor, data }: DomainEvent<'role.ended' | 'role.deleting'>) {
    return this.callOff(tx, actor, 'role.id = :id', { id: data.role.id });
  }

  @OnEvent('client.deleting')
  atClientDeletion(tx: EntityManager, { actor, data }: DomainEvent<'client.deleting'>) {
    return this.callOff(tx, actor, 'role.client_company_id = :id', { id: data.client.id });
  }

  @OnEvent('application.deleting')
  atDeletion(tx: EntityManager, { actor, data }: DomainEvent<'application.deleting'>) {
    return this.callOff(tx, actor, 'application.id = :id', data);
  }

  @OnEvent('candidate.deleting')
  async atCandidateDeletion(tx: EntityManager, { actor, data }: DomainEvent<'candidate.deleting'>) {
    const theirs = await this.lockAhead(tx, 'application.candidate_id = ANY(:ids)', data);
    for (const { application, screen } of theirs) {
      await this.screens.end(tx, application, screen, 'calledOff', actor);
      await this.mail.keepCancellations(tx, 'candidate', [application.candidateId]);
    }
  }

  @OnEvent('person.erasing')
  async atErasure(tx: EntityManager, { data: { person } }: DomainEvent<'person.erasing'>) {
    const now = this.clock.now();
    const theirs = 'application.candidate_id = ANY(:candidateIds)';
    for (const { screen } of await bookedScreens(tx, now, theirs, person)) {
      // Not saved, as the row goes with its candidate.
      const cancelled = { ...screen, cancelledAt: now, sequence: screen.sequence + 1 };
      await this.notices.tellHostUnnamed(tx, cancelled);
    }
  }

  /** The application that stays current takes the other's booking, unless it has a time of its own. */
  @OnEvent('record.merged')
  async atMerge(tx: EntityManager, { subject, actor }: DomainEvent<'record.merged'>) {
    if (subject?.type !== 'candidate') return;
    const now = this.clock.now();
    const strays = await tx.query<{ id: number; currentId: number }[]>(STRAYS, [subject.id]);
    for (const { id, currentId } of strays) {
      const own = await this.screens.find(tx, { id: currentId });
      const stray = await tx.findOneBy(ScreenBooking, { id });
      if (own && (isAhead(own, now) || !isAhead(stray, now))) continue;
      await tx.delete(ScreenBooking, { applicationId: currentId });
      await tx.update(ScreenBooking, id, { applicationId: currentId });
    }
    const theirs = await bookedScreens(tx, now, 'application.candidate_id = :id', subject);
    for (const { application, screen } of theirs)
      if (!application.isCurrent || !isToBeScreened(application))
        await this.screens.end(tx, application, screen, 'calledOff', actor);
  }

  @OnEvent('staff.deactivated', 'staff.level_changed')
  async atLeaving(tx: EntityManager) {
    for (const { application, screen } of await this.lockAhead(tx, isGone('row.host_id', 'screen')))
      await this.screens.handOn(tx, application, screen);
  }

  private async callOff(tx: EntityManager, actor: Actor, which: string, values: ObjectLiteral) {
    for (const { application, screen } of await this.lockAhead(tx, which, values))
      await this.screens.end(tx, application, screen, 'calledOff', actor);
  }

  private async lockAhead(
    tx: EntityManager,
    which: string,
    values?: ObjectLiteral,
  ): Promise<BookedScreen[]> {
    const find = () => bookedScreens(tx, this.clock.now(), which, values);
    const ids = (await find()).map(({ application }) => application.id);
    if (ids.length === 0) return [];
    await this.stages.lock(tx, ids);
    return find();
  }
}
