import { Injectable } from '@nestjs/common';
import { EntityManager, type FindOptionsWhere, In, IsNull, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { MailMessage } from '../../core/mail/mail-message.entity.js';
import { MailService } from '../../core/mail/mail.service.js';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { present } from '../../platform/http/dto.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { hasBeenTold, RECALLABLE } from '../../shared/answers.js';
import { DAY } from '../../shared/dates.js';
import { Application } from '../applications/application.entity.js';
import { StagesService } from '../applications/pipeline/stages.service.js';
import { pairSubject } from '../jobs/pairing.js';
import { SEND_ANSWER } from './answer-sending.task.js';
import {
  AnswerDto,
  type NoMailCause,
  type RecalledDto,
  type TurnDownDto,
  type TurnedDownDto,
} from './answer.dto.js';
import { standingAnswerAt } from './dealings.js';
import { isMailed, plansFor } from './turn-down-mail.js';

const FURTHEST_AHEAD = 366 * DAY;

const NO_ANSWER = { answerDueAt: null, answeredAt: null, answerMailId: null, answerObstacle: null };

const STANDING_ANSWER = `SELECT ${standingAnswerAt('$2::text')} AS "answeredAt" FROM applications row WHERE id = $1`;

/** Why turning someone down leaves them as they are, if it does. */
export function settledAs({ stage, answerStatus }: Application): NoMailCause | undefined {
  if (stage === 'hired' || stage === 'withdrawn') return stage;
  if (answerStatus === 'in_outbox') return answerStatus;
  return hasBeenTold(answerStatus) ? 'answered' : undefined;
}

/** Turns people down, and sets or stops the mail that tells them. */
@Injectable()
export class AnswersService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
    private readonly stages: StagesService,
    private readonly tasks: TaskQueue,
  ) {}

  async nextMorning(): Promise<Date> {
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    return calendar.nextMorning(this.clock.now());
  }

  async turnDown(input: TurnDownDto, actor: Actor): Promise<TurnedDownDto> {
    const { ids, reason, isTold, fromStages } = input;
    const now = this.clock.now();
    const sendAt = input.sendAt ? new Date(Math.max(Date.parse(input.sendAt), +now)) : undefined;
    if (sendAt && sendAt > this.clock.in(FURTHEST_AHEAD))
      throw new FieldErrors({ sendAt: 'Choose a time within a year' });
    const morning = await this.nextMorning();

    return inTransaction(this.db, async (tx) => {
      const named = await this.stages.lock(tx, ids);
      const toAnswer = named.filter((one) => {
        const hasMovedOn = fromStages && ![...fromStages, 'rejected'].includes(one.stage);
        return !hasMovedOn && (!settledAs(one) || (isTold && one.answerStatus === 'in_outbox'));
      });
      for (const { application, plan, isStillAnswered } of await plansFor(tx, toAnswer, now)) {
        const isMoving = application.stage !== 'rejected';
        if (isMoving) await this.stages.move(tx, application, 'rejected', actor, { reason });
        if (isMoving ? isStillAnswered : !(await this.stopMail(tx, application))) continue;
        const { id, rejectionReason, answerDueAt } = application;
        const dueAt = sendAt ?? answerDueAt ?? morning;
        await tx.update(Application, id, {
          ...NO_ANSWER,
          rejectionReason: rejectionReason ?? reason,
          ...(isTold
            ? { answeredAt: now }
            : isMailed(plan)
              ? { answerDueAt: dueAt }
              : { answerObstacle: plan }),
        });
        if (isTold) await this.publish(tx, 'answer.told', application, actor);
        else if (!isMoving && isMailed(plan) && dueAt.getTime() !== answerDueAt?.getTime())
          await this.publish(tx, 'answer.scheduled', application, actor);
      }

      const people = await tx.find(Application, {
        where: { id: In(named.map(({ id }) => id)) },
        order: { id: 'ASC' },
      });
      const due = people.filter(({ answerDueAt }) => answerDueAt && answerDueAt <= now);
      await this.tasks.add(tx, SEND_ANSWER, due);
      return {
        count: people.filter(({ stage }) => stage === 'rejected').length,
        people: people.map((one) => present(AnswerDto, one)),
      };
    });
  }

  /** They stay turned down, and are owed an answer again. */
  recall(ids: number[], actor: Actor): Promise<RecalledDto> {
    return inTransaction(this.db, async (tx) => {
      const result = { count: 0, goneCount: 0 };
      for (const application of await this.stages.lock(tx, ids)) {
        const { id, answerStatus } = application;
        const isWaiting = answerStatus !== null && RECALLABLE.includes(answerStatus);
        if (isWaiting && (await this.stopMail(tx, application))) {
          await tx.update(Application, id, NO_ANSWER);
          await this.publish(tx, 'answer.recalled', application, actor);
          result.count += 1;
        } else if (isWaiting || answerStatus === 'sent') result.goneCount += 1;
      }
      return result;
    });
  }

  @OnEvent('application.moved')
  async followStage(tx: EntityManager, { data }: DomainEvent<'application.moved'>): Promise<void> {
    const { application, from, to } = data;
    const { id, answerMailId } = application;
    if (to === 'rejected') {
      const [{ answeredAt }] = await tx.query<[Pick<Application, 'answeredAt'>]>(STANDING_ANSWER, [
        id,
        from,
      ]);
      const answer = answeredAt && { answeredAt, answerMailId };
      await tx.update(Application, id, { ...NO_ANSWER, ...answer, turnedDownFrom: from });
    } else if (from === 'rejected') {
      const sent = (await this.stopMail(tx, application)) ? {} : { answerMailId };
      await tx.update(Application, id, { ...NO_ANSWER, ...sent, turnedDownFrom: null });
    }
  }

  @OnEvent('application.deleting')
  forDeletedApplication(tx: EntityManager, { data }: DomainEvent<'application.deleting'>) {
    return this.stopAll(tx, { id: data.id, isCurrent: true });
  }

  @OnEvent('role.deleting')
  forDeletedRole(tx: EntityManager, { data }: DomainEvent<'role.deleting'>) {
    return this.stopAll(tx, { jobRoleId: data.role.id });
  }

  @OnEvent('client.deleting')
  forDeletedClient(tx: EntityManager, { data }: DomainEvent<'client.deleting'>) {
    return this.stopAll(tx, { jobRole: { clientCompanyId: data.client.id } });
  }

  /** The mail is filed under the candidate, so it would outlast its application. */
  private async stopAll(tx: EntityManager, where: FindOptionsWhere<Application>): Promise<void> {
    const mailed = await tx.find(Application, {
      select: { id: true, answerMailId: true },
      where: { ...where, answerMailId: Not(IsNull()) },
    });
    await this.mail.withdrawMessages(
      tx,
      mailed.flatMap(({ answerMailId }) => answerMailId ?? []),
    );
  }

  /** Takes their mail out of the Outbox, if it is there. Returns false if it has left. */
  private async stopMail(tx: EntityManager, { answerMailId }: Application): Promise<boolean> {
    if (!answerMailId) return true;
    await this.mail.withdrawMessages(tx, [answerMailId]);
    return !(await tx.existsBy(MailMessage, { id: answerMailId, status: In(['sending', 'sent']) }));
  }

  private publish(
    tx: EntityManager,
    type: `answer.${'scheduled' | 'told' | 'recalled'}`,
    application: Application,
    actor: Actor,
  ) {
    const data = { fullName: application.fullName };
    return this.events.publish(tx, { type, subject: pairSubject(application), actor, data });
  }
}
