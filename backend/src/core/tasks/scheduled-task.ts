import { Inject, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { messageOf } from '../../platform/config/startup-error.js';
import { isConnectionFailure } from '../../platform/database/availability.js';
import { SYSTEM } from '../access/actor.js';
import { ScheduleFailures } from './schedule-failures.js';
import { TaskHandlers } from './task-handlers.js';
import { TaskStatus } from './task-status.js';
import { TaskWorker } from './task-worker.js';

type Finder = () => Promise<void>;

/** The property in which `@Scheduled` has Nest inject what it needs. */
const FAILURES = 'scheduleFailures';

/** Runs a method that finds due work and queues it, every minute unless told. `atStart` adds a run at start. */
export const Scheduled =
  ({ when = CronExpression.EVERY_MINUTE, atStart = false } = {}) =>
  (target: object, key: string, descriptor: TypedPropertyDescriptor<Finder>): void => {
    const name = `${target.constructor.name}.${key}`;
    const find = descriptor.value as Finder;
    Inject(ScheduleFailures)(target, FAILURES);
    descriptor.value = function (this: { [FAILURES]: ScheduleFailures }) {
      return find.call(this).then(
        () => this[FAILURES].succeeded(this),
        async (error: unknown) => {
          if (!isConnectionFailure(error)) {
            await this[FAILURES].failed(this, error);
            throw error;
          }
          // The worker logs that the database is away, and the next run catches up.
          new Logger('Tasks').debug(`${name} did not run: ${messageOf(error)}`);
        },
      );
    };
    // Nest passes `runOnInit` on to the cron package.
    const options = { name, waitForCompletion: true, runOnInit: atStart };
    Cron(when, options)(target, key, descriptor);
  };

/** A provider that finds due work on a schedule, and handles the tasks that it queues. */
export abstract class ScheduledTask {
  @Inject(TaskHandlers) private readonly taskHandlers: TaskHandlers;
  @Inject(TaskStatus) protected readonly taskStatus: TaskStatus;
  @Inject(TaskWorker) private readonly taskWorker: TaskWorker;

  abstract queueDue(): Promise<void>;

  /** Does all that is due or failing now, and waits for it. The demo and the tests call this. */
  async run(): Promise<void> {
    await this.queueDue();
    const own = this.taskHandlers.of(this);
    for (const { type } of own) await this.taskStatus.retryNow(type.name, SYSTEM);
    for (const lane of new Set(own.map(({ type }) => type.lane))) await this.taskWorker.drain(lane);
  }
}
