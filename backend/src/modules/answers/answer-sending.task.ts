import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { Application } from '../applications/application.entity.js';
import { ownLinkOf } from '../applications/own-link.js';
import { StagesService } from '../applications/pipeline/stages.service.js';
import { emailOf } from '../applications/reach.js';
import { candidateSubject } from '../candidates/candidate.entity.js';
import { isMailed, plansFor, TURN_DOWN, valuesFor } from './turn-down-mail.js';

export const SEND_ANSWER = defineTask({
  name: 'answer.send',
  label: 'Answering applicants who are turned down',
  async describe(id, db) {
    const application = await db.findOneBy(Application, { id });
    return {
      text: `Answering application ${id}`,
      about: application ? { type: 'candidate', id: application.candidateId } : undefined,
    };
  },
});

/** Writes each turn-down at its time, so that it has the address and the wording of that moment. */
@Injectable()
export class AnswerSendingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly stages: StagesService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const due = await this.db.find(Application, {
      select: { id: true },
      where: { stage: 'rejected', answerDueAt: LessThanOrEqual(this.clock.now()), isCurrent: true },
    });
    await this.tasks.add(this.db, SEND_ANSWER, due);
  }

  @OnTask(SEND_ANSWER)
  send({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const due = (await this.stages.lock(tx, [id])).filter(
        ({ stage, answerDueAt }) => stage === 'rejected' && answerDueAt && answerDueAt <= now,
      );
      for (const { application, plan } of await plansFor(tx, due, now)) {
        if (!isMailed(plan)) {
          await tx.update(Application, application.id, { answerDueAt: null, answerObstacle: plan });
          continue;
        }
        const url = await ownLinkOf(tx, this.config.publicUrl, application.id);
        const to = emailOf(application) ?? '';
        const answerMailId = await this.mail.queueTracked(
          tx,
          TURN_DOWN,
          { to, about: candidateSubject(application.candidate) },
          valuesFor(application, plan, url),
        );
        await tx.update(Application, application.id, {
          answerDueAt: null,
          answeredAt: now,
          answerMailId,
        });
      }
    });
  }
}
