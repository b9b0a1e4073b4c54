import PgBoss from 'pg-boss';
import type { EntityManager } from 'typeorm';
import type { Clock } from '../../platform/clock.js';
import { connectionOf } from '../../platform/database/prepared.js';
import { taskSchemaOf } from '../../platform/database/task-schema.js';
import { sha256 } from '../../platform/hashing.js';
import type { TaskType } from './task.js';

export interface Payload {
  type: string;
  id: number;
}

/** The same for each type and record, so that the primary key refuses a task that is already there. */
export const jobIdOf = ({ name }: TaskType, id: number): string =>
  sha256(name).slice(0, 20) + id.toString(16).padStart(12, '0');

/** pg-boss and its `job` table, on the app's own pool and clock. */
export class TaskTable {
  readonly boss: PgBoss;
  readonly name: string;

  private constructor(
    db: EntityManager,
    private readonly clock: Clock,
    schema: string,
  ) {
    this.name = `${schema}.job`;
    // It starts no timers of its own: `TaskWorker` calls it.
    const passive = { migrate: false, supervise: false, schedule: false };
    this.boss = new PgBoss({ ...this.through(db), schema, ...passive });
  }

  static async open(db: EntityManager, clock: Clock): Promise<TaskTable> {
    const table = new TaskTable(db, clock, await taskSchemaOf(db));
    await table.boss.start();
    return table;
  }

  /** The option that makes a call of pg-boss's part of a transaction. */
  through(db: EntityManager): { db: PgBoss.Db } {
    return {
      db: { executeSql: async (sql, values) => ({ rows: await this.query(db, sql, values) }) },
    };
  }

  /** pg-boss reads the time from `now()`, so the Clock's time is put in its place. */
  async query<Row extends object>(db: EntityManager, sql: string, values?: unknown[]) {
    // One microsecond on, as pg-boss takes only tasks that were due strictly before now.
    const now = `'${this.clock.now().toISOString().replace('Z', '001Z')}'::timestamptz`;
    const connection = await connectionOf(db);
    return (await connection.query<Row>(sql.replaceAll('now()', now), values)).rows;
  }
}
