import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import type { Actor } from '../access/actor.js';
import { EventBus } from '../events/event-bus.js';
import { TaskHandlers } from './task-handlers.js';
import { TaskQueue } from './task-queue.js';
import { TaskTable } from './task-table.js';
import type { TaskType } from './task.js';
import type { TaskKindDto } from './tasks.dto.js';

export const CUT_OFF = 'Firstday stopped or lost the database while doing this.';

/** pg-boss puts its own message under `value` when a lease runs out. */
const LAST_ERROR = `CASE WHEN output ? 'value' THEN '${CUT_OFF}' ELSE output->>'message' END`;

export interface FailingTask {
  id: number;
  queuedAt: Date;
  lastError: string;
}

/** What is in the queue, for staff to see and retry. */
@Injectable()
export class TaskStatus {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly handlers: TaskHandlers,
    private readonly queue: TaskQueue,
    private readonly table: TaskTable,
  ) {}

  /** Only the kinds that have tasks, with failing ones first. */
  async byKind(): Promise<TaskKindDto[]> {
    const kinds = await this.table.query<Omit<TaskKindDto, 'label'>>(
      this.db,
      `SELECT data->>'type' AS type,
              count(*) FILTER (WHERE state = 'active')::integer AS running,
              count(*) FILTER (WHERE state < 'active' AND error IS NULL)::integer AS waiting,
              count(error) FILTER (WHERE state < 'active')::integer AS failing,
              (array_agg(error ORDER BY started_on DESC) FILTER (WHERE error IS NOT NULL))[1] AS "lastError",
              min(start_after) FILTER (WHERE state < 'active') AS "nextTryAt"
       FROM ${this.table.name}, LATERAL (SELECT ${LAST_ERROR} AS error) last
       GROUP BY 1 ORDER BY count(error) = 0, 1`,
    );
    return kinds.map((kind) => ({
      ...kind,
      label: this.handlers.find(kind.type)?.type.label ?? kind.type,
    }));
  }

  /** Those whose last run failed, oldest first. */
  failing({ lane, name }: TaskType, most?: number): Promise<FailingTask[]> {
    return this.table.query<FailingTask>(
      this.db,
      `SELECT data->'id' AS id, created_on AS "queuedAt", ${LAST_ERROR} AS "lastError"
       FROM ${this.table.name} job WHERE name = $1 AND data->>'type' = $2 AND ${LAST_ERROR} IS NOT NULL
       ORDER BY created_on, job.id LIMIT $3`,
      [lane, name, most],
    );
  }

  /** Makes a type's failing tasks due now, and returns how many there are. */
  async retryNow(name: string, actor: Actor): Promise<number> {
    const type = this.handlers.find(name)?.type;
    if (!type) throw notFound('kind of task');
    const ids = (await this.failing(type)).map(({ id }) => id);
    if (ids.length === 0) return 0;
    await inTransaction(this.db, async (tx) => {
      await this.events.publish(tx, { type: 'tasks.retried', actor, data: { type, ids } });
      await this.queue.bringForward(tx, type, ids);
    });
    return ids.length;
  }
}
