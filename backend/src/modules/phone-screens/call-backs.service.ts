import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { type Actor, type StaffActor, staffIdOf } from '../../core/access/actor.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { findRow } from '../../platform/database/editing.js';
import { calendarDate, HOUR, MINUTE } from '../../shared/dates.js';
import { excerpt } from '../../shared/text.js';
import { wallTime } from '../../shared/wall-time.js';
import type { Application } from '../applications/application.entity.js';
import { candidateSubject } from '../candidates/candidate.entity.js';
import type { FollowUpInput } from '../follow-ups/follow-up.dto.js';
import { FollowUp, recordOf } from '../follow-ups/follow-up.entity.js';
import { FollowUpsService } from '../follow-ups/follow-ups.service.js';
import { lockSubject } from '../follow-ups/subjects.js';
import { CallBack } from './call-back.entity.js';

const ROUND_TO = 5 * MINUTE;

/** Keeps at most one open follow-up for each application whose candidate is to be rung again. */
@Injectable()
export class CallBacksService {
  constructor(
    private readonly clock: Clock,
    private readonly followUps: FollowUpsService,
    private readonly settings: SettingsService,
  ) {}

  async open(tx: EntityManager, applicationId: number): Promise<FollowUp | null> {
    const link = await tx.findOneBy(CallBack, { applicationId });
    return link && tx.findOneBy(FollowUp, { id: link.followUpId, doneAt: IsNull() });
  }

  /** On a locked application, whose count includes the attempt that has just failed. */
  async set(tx: EntityManager, application: Application, actor: StaffActor): Promise<void> {
    const plan = {
      ...(await this.nextTry(tx, application.callAttempts)),
      ownerId: staffIdOf(actor),
    };
    await this.plan(tx, application, 'Call back about', plan, actor);
  }

  /** Sets the call-back of a locked application, or moves the one that is open. The role follows `why`. */
  async plan(
    tx: EntityManager,
    { id: applicationId, candidate, jobRole }: Application,
    why: string,
    plan: Omit<FollowUpInput, 'description'>,
    actor: Actor,
  ): Promise<{ id: number }> {
    const subject = candidateSubject(candidate);
    const open = await this.open(tx, applicationId);
    if (open) {
      await this.followUps.change(tx, subject, open, plan, actor);
      return open;
    }

    // The client tells it from the call-back for another role of the same title.
    const role = `${excerpt(jobRole.title, 90)} at ${excerpt(jobRole.clientCompany.companyName, 80)}`;
    const description = `${why} ${role}`;
    const followUp = await this.followUps.set(tx, subject, { ...plan, description }, actor);
    await tx.delete(CallBack, [{ applicationId }, { followUpId: followUp.id }]);
    const createdAt = this.clock.now();
    await tx.insert(CallBack, { applicationId, followUpId: followUp.id, createdAt });
    return followUp;
  }

  async close(tx: EntityManager, applicationId: number, actor: Actor, isClosedByMove = false) {
    const open = await this.open(tx, applicationId);
    if (!open) return;
    await this.mark(tx, open, true, actor);
    await tx.update(CallBack, { applicationId }, { isClosedByMove });
  }

  async reopenAfterMove(tx: EntityManager, applicationId: number, actor: Actor): Promise<void> {
    const link = await tx.findOneBy(CallBack, { applicationId, isClosedByMove: true });
    if (!link) return;
    await this.mark(tx, await findRow(tx, FollowUp, link.followUpId, 'follow-up'), false, actor);
    await tx.update(CallBack, link.id, { isClosedByMove: false });
  }

  private async mark(tx: EntityManager, followUp: FollowUp, isDone: boolean, actor: Actor) {
    const subject = await lockSubject(tx, recordOf(followUp));
    await this.followUps.change(tx, subject, followUp, { isDone }, actor);
  }

  /** Two open hours after a first miss, and the next business day after any other. */
  private async nextTry(tx: EntityManager, attempts: number) {
    const business = await this.settings.get('business', tx);
    const calendar = await BusinessCalendar.of(business);
    const now = this.clock.now();
    if (attempts > 1) {
      const dueOn = calendar.addBusinessDays(calendarDate(now, business.timeZone), 1);
      return { dueOn, dueTime: null };
    }
    const from = new Date(Math.round(now.getTime() / ROUND_TO) * ROUND_TO);
    const due = wallTime(calendar.shift(from, 2 * HOUR), business.timeZone);
    const [dueOn = '', dueTime = null] = due.split('T');
    return { dueOn, dueTime };
  }
}
