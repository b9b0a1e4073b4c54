import { Injectable } from '@nestjs/common';
import { EntityManager, LessThan } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Task, UNLESS_BUSY } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { MINUTE } from '../../../shared/dates.js';
import { SetAsideReader } from './set-aside-reader.js';
import { Wave } from './wave.entity.js';

/** Longer than the rate's window, so that a wave that pauses is still one wave. */
const OVER_AFTER = 30 * MINUTE;

const END_WAVE = defineTask({
  name: 'wave.end',
  label: 'Summarising spam waves',
  describe: () => ({ text: 'Summarising a spam wave' }),
});

@Injectable()
export class WaveEndingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly reader: SetAsideReader,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    await this.tasks.add(this.db, END_WAVE, await this.db.findBy(Wave, this.quiet()));
  }

  @OnTask(END_WAVE)
  end({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.findOne(Wave, { where: { id, ...this.quiet() }, lock: UNLESS_BUSY }))) return;
      await tx.update(Wave, id, { isOver: true });
      const { total, unusual } = await this.reader.summary(tx);
      await this.events.publish(tx, { type: 'wave.ended', actor: SYSTEM });
      if (total === 0) return;
      await this.events.publish(tx, {
        type: 'wave.summarised',
        actor: SYSTEM,
        data: { total, unusual: unusual.length },
      });
    });
  }

  private quiet() {
    return { isOver: false, lastFormAt: LessThan(this.clock.in(-OVER_AFTER)) };
  }
}
