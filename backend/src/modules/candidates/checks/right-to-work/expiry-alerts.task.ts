import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../../core/access/actor.js';
import { EventBus } from '../../../../core/events/event-bus.js';
import { Scheduled, ScheduledTask } from '../../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../../../core/tasks/task.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import { EXPIRY_WARNING_DAYS } from '../../../../shared/checks.js';
import { addDays } from '../../../../shared/dates.js';
import { OPEN_STAGES } from '../../../../shared/pipeline.js';
import { candidateSubject } from '../../candidate.entity.js';
import { lockIfStill } from '../candidate-row.js';
import { latestCheck, RightToWorkCheck } from './check.entity.js';
import { RightToWorkService } from './right-to-work.service.js';

const ALERT_EXPIRY = defineTask({
  name: 'right_to_work.alert',
  label: 'Alerting staff to an expiring right to work',
});

/** The latest checks of people who are placed, hired, or in the pipeline of an open role. */
const DUE = `
  SELECT row.id FROM right_to_work_checks row JOIN candidates candidate ON candidate.id = row.candidate_id
  WHERE NOT row.is_alerted AND row.expires_on <= $1 AND ($3::integer IS NULL OR row.id = $3)
    AND row.id = ${latestCheck('id', 'candidate.id')}
    AND (candidate.status = 'placed' OR EXISTS (
      SELECT FROM applications application JOIN job_roles role ON role.id = application.job_role_id
      WHERE application.candidate_id = candidate.id AND application.is_current
        AND (application.stage = 'hired'
          OR (application.stage = ANY($2) AND role.status NOT IN ('complete', 'closed')))))`;

const findDue = (db: EntityManager, today: string, id: number | null = null) =>
  db.query<{ id: number }[]>(DUE, [addDays(today, EXPIRY_WARNING_DAYS), OPEN_STAGES, id]);

@Injectable()
export class ExpiryAlertsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly checks: RightToWorkService,
    private readonly events: EventBus,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    await this.tasks.add(this.db, ALERT_EXPIRY, await findDue(this.db, await this.checks.today()));
  }

  @OnTask(ALERT_EXPIRY)
  alert({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const found = await lockIfStill(tx, RightToWorkCheck, { id });
      const today = await this.checks.today(tx);
      if (!found || (await findDue(tx, today, id)).length === 0) return;
      const [{ expiresOn, checkedBy }, candidate] = found;
      await tx.update(RightToWorkCheck, id, { isAlerted: true });
      await this.events.publish(tx, {
        type: 'right_to_work.expiring',
        subject: candidateSubject(candidate),
        actor: SYSTEM,
        data: {
          fullName: candidate.fullName,
          expiresOn: expiresOn as string,
          today,
          owner: checkedBy,
        },
      });
    });
  }
}
