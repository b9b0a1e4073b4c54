import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { messageOf } from '../../platform/config/startup-error.js';
import { isConnectionFailure, isTimeOut } from '../../platform/database/availability.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { SYSTEM } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import type { Job } from './task-claims.js';
import { CUT_OFF, TaskStatus } from './task-status.js';
import type { TaskDescription, TaskType } from './task.js';

/** The rest are reported together, so that a fault common to every record does not bury staff. */
const MOST_REPORTED_SINGLY = 5;
/** A busy or restarting database usually recovers by itself within this many attempts. */
const ATTEMPTS_FOR_DATABASE = 3;

/** An ordinary restart cuts a task off once. */
const ATTEMPTS_FOR_RESTARTS = 3;

/** Publishes the events that alerts about tasks come from. */
@Injectable()
export class TaskFailures {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly status: TaskStatus,
  ) {}

  /** Call it once the failure is stored. */
  async failed(type: TaskType, { data, retryCount, createdOn }: Job, error: unknown) {
    const mayPass = isTimeOut(error) || isConnectionFailure(error);
    if (mayPass && retryCount + 1 < ATTEMPTS_FOR_DATABASE) return;
    const reason = messageOf(error);
    const oldest = await this.status.failing(type, MOST_REPORTED_SINGLY);
    const isFlood =
      oldest.length === MOST_REPORTED_SINGLY && !oldest.some(({ id }) => id === data.id);
    await inTransaction(this.db, async (tx) => {
      if (isFlood) {
        const occasion = `tasks ${type.name} ${oldest[0]?.queuedAt.toISOString()}`;
        const flood = { type, reason, occasion };
        return this.events.publish(tx, { type: 'tasks.failed', actor: SYSTEM, data: flood });
      }
      const { text, about } = await describe(tx, type, data.id);
      const occasion = `task ${type.name} ${data.id} ${createdOn.toISOString()}`;
      await this.events.publish(tx, {
        type: 'task.failed',
        subject: about,
        actor: SYSTEM,
        data: { type, description: text, reason, occasion },
      });
    });
  }

  /** Call it before a run, as a task that kills its process never gets to report a failure. */
  async starting(type: TaskType, job: Job): Promise<void> {
    const wasCutOff = 'value' in ((job.output as object | null) ?? {});
    if (wasCutOff && job.retryCount >= ATTEMPTS_FOR_RESTARTS)
      await this.failed(type, job, new Error(CUT_OFF));
  }

  recovered(type: TaskType, { data }: Job): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const { text, about } = await describe(tx, type, data.id);
      await this.events.publish(tx, {
        type: 'task.recovered',
        subject: about,
        actor: SYSTEM,
        data: { type, description: text },
      });
    });
  }
}

const describe = async (tx: EntityManager, type: TaskType, id: number): Promise<TaskDescription> =>
  (await type.describe?.(id, tx)) ?? { text: type.label };
