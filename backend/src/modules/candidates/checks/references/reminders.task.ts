import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../../core/access/actor.js';
import { Scheduled, ScheduledTask } from '../../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../../../core/tasks/task.js';
import { Clock } from '../../../../platform/clock.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import { REFERENCES } from '../../../../shared/checks.js';
import { DAY } from '../../../../shared/dates.js';
import { lockIfStill } from '../candidate-row.js';
import { carriesLinkOf, LINK_LIFE } from './linked-row.js';
import { Referee } from './referee.entity.js';
import { ReferenceMail } from './reference-mail.js';

const REMIND_REFEREE = defineTask({ name: 'referee.remind', label: 'Reminding referees' });

/**
 * It counts from when the request really left, so nobody is reminded of mail that they never had.
 * A merge can leave two requests to one referee, who still gets one reminder, or none once they answer.
 */
const DUE = `
  SELECT row.id FROM referees row
  WHERE row.status = 'waiting' AND row.reminded_at IS NULL AND row.asked_at > $1
    AND row.email IS NOT NULL AND ($3::integer IS NULL OR row.id = $3)
    AND NOT EXISTS (SELECT FROM referees twin WHERE twin.candidate_id = row.candidate_id AND twin.email = row.email
      AND greatest(twin.reminded_at, twin.answered_at) >= row.asked_at)
    AND (SELECT mail.sent_at FROM mail_messages mail WHERE ${carriesLinkOf('row')}
      ORDER BY mail.id DESC LIMIT 1) <= $2`;

@Injectable()
export class RefereeRemindersTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly mail: ReferenceMail,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    await this.tasks.add(this.db, REMIND_REFEREE, await this.findDue(this.db));
  }

  @OnTask(REMIND_REFEREE)
  remind({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const found = await lockIfStill(tx, Referee, { id });
      if (!found || (await this.findDue(tx, id)).length === 0) return;
      await tx.update(Referee, id, { remindedAt: this.clock.now() });
      await this.mail.askReferee(tx, 'reminder', ...found, SYSTEM);
    });
  }

  private findDue(db: EntityManager, id: number | null = null) {
    const sentBy = this.clock.in(-REFERENCES.reminderDays * DAY);
    return db.query<{ id: number }[]>(DUE, [this.clock.in(-LINK_LIFE), sentBy, id]);
  }
}
