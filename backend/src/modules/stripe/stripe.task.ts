import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import type { Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { Checker } from './checkouts/checker.js';
import { Checkout } from './checkouts/checkout.entity.js';
import { StripeAccount } from './connection/account.entity.js';
import { CHECK_CHECKOUT, SWEEP_ACCOUNT } from './prompts.js';
import { asFailure } from './sdk.js';
import { Sweeper } from './sweeper.js';

@Injectable()
export class StripeTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly checker: Checker,
    private readonly clock: Clock,
    private readonly sweeper: Sweeper,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled({ atStart: true })
  async queueDue(): Promise<void> {
    const isDue = LessThanOrEqual(this.clock.now());
    const select = { id: true };
    const accounts = await this.db.find(StripeAccount, { select, where: { nextSweepAt: isDue } });
    await this.tasks.add(this.db, SWEEP_ACCOUNT, accounts);
    const checkouts = await this.db.find(Checkout, { select, where: { nextCheckAt: isDue } });
    await this.tasks.add(this.db, CHECK_CHECKOUT, checkouts);
  }

  @OnTask(SWEEP_ACCOUNT)
  sweep({ id, signal }: Task): Promise<void> {
    return this.sweeper.sweep(id, signal);
  }

  @OnTask(CHECK_CHECKOUT)
  async check({ id }: Task): Promise<void> {
    await this.checker.check(id).catch((error: unknown) => {
      // These are the whole account's, and its sweep tells staff once. The checkout stays due.
      if (!['unavailable', 'bad key'].includes(asFailure(error).kind)) throw error;
    });
  }
}
