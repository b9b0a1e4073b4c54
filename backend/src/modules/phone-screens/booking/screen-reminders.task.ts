import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { StagesService } from '../../applications/pipeline/stages.service.js';
import { isAhead, ScreenBooking } from './screen-booking.entity.js';
import { ScreenNotices } from './screen-notices.js';

const REMIND_OF_SCREEN = defineTask({
  name: 'phone_screen.remind',
  label: 'Sending reminders of phone screens',
});

@Injectable()
export class ScreenRemindersTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly notices: ScreenNotices,
    private readonly stages: StagesService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const due = await this.db.find(ScreenBooking, { select: { id: true }, where: this.isDue() });
    await this.tasks.add(this.db, REMIND_OF_SCREEN, due);
  }

  /** After an outage, a screen that has begun gets none. */
  @OnTask(REMIND_OF_SCREEN)
  remind({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const find = () => tx.findOneBy(ScreenBooking, { id, ...this.isDue() });
      const [application] = await this.stages.lock(tx, [(await find())?.applicationId ?? 0]);
      const screen = await find();
      if (!application || !screen) return;
      await tx.update(ScreenBooking, id, { remindAt: null });
      if (!isAhead(screen, this.clock.now())) return;
      await this.notices.tellCandidate(tx, application, 'reminder', { screen });
      await this.notices.tellHost(tx, application, 'reminder', screen);
    });
  }

  private isDue() {
    return { remindAt: LessThanOrEqual(this.clock.now()) };
  }
}
