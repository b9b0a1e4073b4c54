import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task, UNLESS_BUSY } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { Booking } from './booking.entity.js';
import { BookingsService } from './bookings.service.js';
import { CallNotices } from './call-notices.js';

const REMIND_OF_CALL = defineTask({
  name: 'call.remind',
  label: 'Sending reminders of calls',
  async describe(id, db) {
    const call = await db.findOneBy(Booking, { id });
    return {
      text: `Sending a reminder of call ${id}`,
      about: call ? { type: 'lead', id: call.leadId } : undefined,
    };
  },
});

@Injectable()
export class CallRemindersTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly bookings: BookingsService,
    private readonly notices: CallNotices,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const where = { remindAt: LessThanOrEqual(this.clock.now()) };
    const due = await this.db.find(Booking, { select: { id: true }, where });
    await this.tasks.add(this.db, REMIND_OF_CALL, due);
  }

  /** After an outage, a call that has begun gets none. */
  @OnTask(REMIND_OF_CALL)
  remind({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const now = this.clock.now();
      const where = { id, remindAt: LessThanOrEqual(now) };
      const call = await tx.findOne(Booking, { where, lock: UNLESS_BUSY });
      if (!call) return;
      await tx.update(Booking, id, { remindAt: null });
      if (call.startsAt > now) await this.notices.remind(tx, await this.bookings.get(id, tx));
    });
  }
}
