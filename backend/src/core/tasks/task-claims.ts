import { Injectable } from '@nestjs/common';
import type PgBoss from 'pg-boss';
import { EntityManager } from 'typeorm';
import { takeKeyLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { type Payload, TaskTable } from './task-table.js';
import { type Lane, LANES, type Retry } from './task.js';

/** A task whose process has not renewed it for this long is given to another. */
export const LEASE_SECONDS = 30;

export type Job = PgBoss.JobWithMetadata<Payload>;

/** Takes tasks from pg-boss and hands them back. SQL is used only where it has no call that fits. */
@Injectable()
export class TaskClaims {
  constructor(
    private readonly db: EntityManager,
    private readonly table: TaskTable,
  ) {}

  /** Frees the tasks of dead processes, and returns the lanes with work due. When idle, it is one query. */
  async dueLanes(): Promise<Lane[]> {
    const rows = await this.table.query<{ lane: Lane; hasExpired: boolean }>(
      this.db,
      `SELECT name AS lane, bool_or(state = 'active') AS "hasExpired" FROM ${this.table.name}
       WHERE CASE state WHEN 'active' THEN started_on + expire_in ELSE start_after END < now()
         AND name = ANY($1) GROUP BY name`,
      [Object.keys(LANES)],
    );
    if (rows.some(({ hasExpired }) => hasExpired)) await this.table.boss.expire();
    return rows.map(({ lane }) => lane);
  }

  claim(lane: Lane): Promise<Job | undefined> {
    const { atOnce, isShared } = LANES[lane];
    if (!isShared) return this.fetch(this.db, lane);
    return inTransaction(this.db, async (tx) => {
      await takeKeyLock(tx, 'taskLane', lane);
      const sql = `SELECT FROM ${this.table.name} WHERE name = $1 AND state = 'active'`;
      const running = await this.table.query(tx, sql, [lane]);
      return running.length < atOnce ? this.fetch(tx, lane) : undefined;
    });
  }

  /** It passes over a task that an action has locked, as waiting would hold up the rest, or deadlock. */
  async renew(jobs: Job[]): Promise<void> {
    await this.table.query(
      this.db,
      `UPDATE ${this.table.name} SET started_on = now() WHERE id IN
         (SELECT id FROM ${this.table.name} WHERE id = ANY($1) AND state = 'active' FOR UPDATE SKIP LOCKED)`,
      [jobs.map(({ id }) => id)],
    );
  }

  /** Ends a claim as its lease would, unless the task has been claimed again since. */
  async release({ name, id, retryCount }: Job): Promise<void> {
    await this.table.query(
      this.db,
      `UPDATE ${this.table.name} SET started_on = started_on - expire_in
       WHERE name = $1 AND id = $2 AND state = 'active' AND retry_count = $3`,
      [name, id, retryCount],
    );
  }

  /** It is deleted at once, as the record says what happened. Its record can then be queued again. */
  async finish(job: Job): Promise<void> {
    const sql = `DELETE FROM ${this.table.name} WHERE name = $1 AND id = $2 AND NOT data ? 'runAgain' RETURNING id`;
    const deleted = await this.table.query(this.db, sql, [job.name, job.id]);
    if (deleted.length === 0) await this.retry(job, {});
  }

  /**
   * Not pg-boss's `fail`: its back-off has no upper limit, and it replaces the row, which loses a
   * `bringForward` or a `cancel` that is waiting for that row.
   */
  async retry({ name, id }: Job, { retryAt, error }: Partial<Retry>): Promise<void> {
    const output = error
      ? { message: error.replaceAll('\0', '').slice(0, 1_000).toWellFormed() }
      : {};
    await this.table.query(
      this.db,
      `UPDATE ${this.table.name} SET state = 'retry', output = $3, data = data - 'runAgain',
         start_after = CASE WHEN data ? 'runAgain' THEN start_after ELSE coalesce($4, start_after) END
       WHERE name = $1 AND id = $2`,
      [name, id, output, retryAt],
    );
  }

  private async fetch(tx: EntityManager, lane: Lane) {
    const options = { includeMetadata: true, ...this.table.through(tx) } as const;
    return (await this.table.boss.fetch<Payload>(lane, options))[0];
  }
}
