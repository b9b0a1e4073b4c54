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

/** Takes tasks from pg-boss and hands them back. SQL is used only where it has no call. */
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

  async renew(jobs: Job[]): Promise<void> {
    await this.table.query(
      this.db,
      `UPDATE ${this.table.name} SET started_on = now() WHERE id = ANY($1) AND state = 'active'`,
      [jobs.map(({ id }) => id)],
    );
  }

  /** It is deleted at once, as the record says what happened. Its record can then be queued again. */
  async finish({ name, id }: Job): Promise<void> {
    await this.table.boss.deleteJob(name, id);
  }

  /** The time is set here because pg-boss's own back-off has no upper limit. */
  retry({ name, id }: Job, { retryAt, error }: Retry): Promise<void> {
    const output = error ? { message: error.replaceAll('\0', '').slice(0, 1_000) } : {};
    return inTransaction(this.db, async (tx) => {
      await this.table.boss.fail(name, id, output, this.table.through(tx));
      const sql = `UPDATE ${this.table.name} SET start_after = $3 WHERE name = $1 AND id = $2`;
      await this.table.query(tx, sql, [name, id, retryAt]);
    });
  }

  private async fetch(tx: EntityManager, lane: Lane) {
    const options = { includeMetadata: true, ...this.table.through(tx) } as const;
    return (await this.table.boss.fetch<Payload>(lane, options))[0];
  }
}
