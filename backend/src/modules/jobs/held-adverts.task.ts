import { Injectable } from '@nestjs/common';
import { EntityManager, In, Not } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Lull } from '../../core/tasks/lull.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { AdvertsService } from './adverts.service.js';
import { roleSubject } from './jobs.service.js';
import { reasonHeld } from './unnamed.js';

const REPORT_HELD_ADVERT = defineTask({
  name: 'advert.report_held',
  label: 'Reporting held adverts',
  describe: (id) => ({
    text: `Reporting the held advert of role ${id}`,
    about: { type: 'job_role', id },
  }),
});

/** Tells staff of an advert that has left the site because a change to its client made it name them. */
@Injectable()
export class HeldAdvertsTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly adverts: AdvertsService,
    private readonly alerts: AlertsService,
    private readonly events: EventBus,
    private readonly lull: Lull,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  queueDue(): Promise<void> {
    return this.lull.orSearch(async (now) => {
      const held = (await this.adverts.listPublished()).filter((role) => reasonHeld(role));
      await this.tasks.add(this.db, REPORT_HELD_ADVERT, held);
      // Rewording an advert frees it, but so can a change to its client.
      const jobRoleId = Not(In(held.map(({ id }) => id)));
      await this.alerts.dismiss(this.db, { alertType: 'advert_held', jobRoleId });
      return held.length > 0 ? now : null;
    });
  }

  @OnTask(REPORT_HELD_ADVERT)
  async report({ id }: Task): Promise<void> {
    const role = (await this.adverts.listPublished()).find((one) => one.id === id);
    const reason = role && reasonHeld(role);
    if (!reason) return;
    await inTransaction(this.db, (tx) =>
      this.events.publish(tx, {
        type: 'advert.held',
        subject: roleSubject(role),
        actor: SYSTEM,
        data: { role, reason },
      }),
    );
  }
}
