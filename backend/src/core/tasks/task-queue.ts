import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { LIMITS } from '../../shared/limits.js';
import { LEASE_SECONDS } from './task-claims.js';
import { jobIdOf, type Payload, TaskTable } from './task-table.js';
import { PRIORITY, type Priority, type TaskType } from './task.js';

export interface NewTask {
  id: number;
  priority?: Priority;
  /** Now, if it is not given. */
  dueAt?: Date | null;
}

/** How other modules queue work. Each call commits or fails with the caller's transaction. */
@Injectable()
export class TaskQueue {
  constructor(private readonly table: TaskTable) {}

  /** A record that already has a task of this type keeps that one. One call's tasks run in order of id. */
  async add(tx: EntityManager, type: TaskType, tasks: NewTask[]): Promise<void> {
    if (tasks.length === 0) return;
    const jobs = tasks
      // Two processes that insert the same keys in different orders could deadlock.
      .toSorted((a, b) => a.id - b.id)
      .map(({ id, priority = 'normal', dueAt }) => ({
        id: jobIdOf(type, id),
        name: type.lane,
        data: { type: type.name, id } satisfies Payload,
        priority: PRIORITY[priority],
        startAfter: dueAt ?? undefined,
        expireInSeconds: LEASE_SECONDS,
        retryLimit: LIMITS.integerMax,
      }));
    await this.table.boss.insert(jobs, this.table.through(tx));
  }

  /** Makes tasks due now. One that is running may have read its record already, so it runs once more. */
  async bringForward(tx: EntityManager, type: TaskType, ids: number[]): Promise<void> {
    if (ids.length === 0) return;
    await this.table.query(
      tx,
      `UPDATE ${this.table.name} SET start_after = now() - interval '1 microsecond',
         data = CASE state WHEN 'active' THEN data || '{"runAgain": true}' ELSE data END
       WHERE name = $1 AND id = ANY($2)`,
      [type.lane, ids.map((id) => jobIdOf(type, id))],
    );
  }

  async cancel(tx: EntityManager, type: TaskType, ids: number[]): Promise<void> {
    if (ids.length === 0) return;
    const jobIds = ids.map((id) => jobIdOf(type, id));
    await this.table.boss.deleteJob(type.lane, jobIds, this.table.through(tx));
  }
}
