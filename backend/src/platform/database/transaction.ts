import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { StepAside } from '../http/route-limit.js';
import { type Connection, settingsSql, timeLimitsOf } from './connection.js';
import { forgetReads } from './remembered.js';
import { UnawaitedWrites } from './unawaited-writes.js';
import { databaseErrorOf } from './violations.js';

type Work<T> = (tx: EntityManager) => Promise<T>;

interface Options {
  isolation?: 'REPEATABLE READ';
  /** For work that holds its locks while something slow happens elsewhere, such as a backup. */
  mayIdle?: boolean;
  /** For work that uses up its input. Its caller does the repeating, with `repeatIfRaceLost`. */
  isTriedOnce?: boolean;
  /** Waits only a moment for a lock, then throws `StepAside`, so that the request behind it can run. */
  stepsAside?: boolean;
}

const ATTEMPTS = 5;
const MOMENT = 200;

export const RACE_LOST =
  'Someone else changed a related record at the same moment. Please try again.';

/** A deadlock, a serialisation failure, or a reference to a row that another action has just changed. */
export const lostRace = (error: unknown): boolean =>
  ['40P01', '40001', '23503'].includes(databaseErrorOf(error).code ?? '');

export async function repeatIfRaceLost<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === ATTEMPTS || !lostRace(error)) throw error;
      new Logger('Database').warn('A transaction lost a race, and is tried again.');
      await sleep(Math.random() * 20 * attempt);
    }
  }
}

type LastStep<Item> = (tx: EntityManager, items: Item[]) => Promise<void>;

const leftForLast = new WeakMap<EntityManager, [step: LastStep<never>, items: unknown[]][]>();

/**
 * Leaves work for the end of a transaction, when the action's rows are as they will be stored.
 * `step` runs once, with the items of every call. Those of a savepoint that fails are dropped.
 */
export async function beforeCommit<Item>(
  tx: EntityManager,
  step: LastStep<Item>,
  items: Item[],
): Promise<void> {
  if (items.length === 0) return;
  const left = leftForLast.get(tx);
  if (left) left.push([step, items]);
  else await step(tx, items);
}

async function runLastSteps(tx: EntityManager) {
  const left = leftForLast.get(tx) ?? [];
  leftForLast.delete(tx);
  for (const step of new Set(left.map(([one]) => one)))
    await step(tx, left.flatMap(([its, items]) => (its === step ? items : [])) as never[]);
}

async function inSavepoint<T>(tx: EntityManager, work: Work<T>) {
  const left = leftForLast.get(tx) ?? [];
  const before = left.length;
  const writes = UnawaitedWrites.of(tx);
  // Or the failure of an earlier write would pass for this savepoint's.
  await writes?.settle();
  try {
    return await tx.transaction((inner) => writes?.around(() => work(inner)) ?? work(inner));
  } catch (error) {
    left.length = before;
    forgetReads(tx);
    throw error;
  }
}

/**
 * The one way to run a transaction. Inside another, it is a savepoint.
 * `work` runs again if it loses a race, so it must change nothing outside the database.
 */
export function inTransaction<T>(
  db: EntityManager,
  work: Work<T>,
  options: Options = {},
): Promise<T> {
  if (db.queryRunner) return inSavepoint(db, work);
  const run = () => runOnce(db, work, options);
  return options.isTriedOnce ? run() : repeatIfRaceLost(run);
}

async function runOnce<T>(
  db: EntityManager,
  work: Work<T>,
  { isolation, mayIdle, stepsAside }: Options,
) {
  const runner = db.dataSource.createQueryRunner();
  const connection = (await runner.connect()) as Connection;
  let endedCleanly = false;
  try {
    await runner.startTransaction(isolation);
    const limits = {
      ...(!connection.ownsSession && timeLimitsOf(connection.timeout)),
      ...(mayIdle && { idle_in_transaction_session_timeout: 0 }),
      ...(stepsAside && { lock_timeout: MOMENT }),
    };
    if (Object.keys(limits).length > 0) await runner.query(settingsSql('LOCAL', limits));
    leftForLast.set(runner.manager, []);
    const result = await new UnawaitedWrites(runner.manager).around(async () => {
      const outcome = await work(runner.manager);
      await runLastSteps(runner.manager);
      return outcome;
    });
    await runner.commitTransaction();
    endedCleanly = true;
    return result;
  } catch (error) {
    // Not TypeORM's rollback, which goes back only to a savepoint if it lost count of them.
    endedCleanly = await runner.query('ROLLBACK').then(
      () => true,
      () => false,
    );
    throw stepsAside && databaseErrorOf(error).code === '55P03' ? new StepAside() : error;
  } finally {
    // Or the next request to use the connection would commit what this one left.
    if (!endedCleanly) void connection.end();
    await runner.release();
  }
}
