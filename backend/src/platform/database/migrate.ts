import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { messageOf, StartupError } from '../config/startup-error.js';
import { isTimeOut } from './availability.js';
import { findExtensionsAnywhere, revokeFromApiRoles } from './hosted-databases.js';
import { holderOf, tryLock } from './locks.js';
import { MIGRATIONS } from './migrations/index.js';
import { PostgresNaming } from './naming.js';

export const isKnownMigration = (name: string) => MIGRATIONS.some((one) => one.name === name);

const DEFAULT_WAIT = 120_000;

/** A transaction on a connection of its own. It may run for any time, but waits only so long for a lock. */
async function onOwnConnection<T>(
  url: string,
  wait: number,
  work: (tx: EntityManager) => Promise<T>,
): Promise<T> {
  const dataSource = await new DataSource({
    type: 'postgres',
    url,
    migrations: MIGRATIONS,
    namingStrategy: new PostgresNaming(),
    installExtensions: false,
    connectTimeoutMS: 10_000,
  }).initialize();
  try {
    return await dataSource.transaction(async (tx) => {
      await tx.query(`SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = ${wait}`);
      return work(tx);
    });
  } catch (error) {
    if (!isTimeOut(error)) throw error;
    throw gaveUp(wait, 'another program to unlock one of Firstday’s tables');
  } finally {
    await dataSource.destroy();
  }
}

const gaveUp = (wait: number, awaited: string) =>
  new StartupError(`Gave up after waiting ${wait / 1_000} s for ${awaited}. Nothing was changed.`);

async function lockSchema(tx: EntityManager, wait: number) {
  const began = Date.now();
  let awaited: string | undefined;
  while (!(await tryLock(tx, 'migrations'))) {
    await sleep(200);
    if (awaited === undefined && Date.now() - began >= 1_000) {
      const pid = await holderOf(tx, 'migrations');
      awaited = `a backup, restore or upgrade by database process ${pid ?? 'unknown'}`;
      console.error(
        `Waiting for ${awaited}. If none is running, end that process with pg_terminate_backend.`,
      );
    }
    if (awaited && Date.now() - began > wait) throw gaveUp(wait, awaited);
  }
}

/** A transaction for changing the schema. Processes that start together take turns. */
export function alterSchema<T>(
  url: string,
  work: (tx: EntityManager) => Promise<T>,
  wait = DEFAULT_WAIT,
): Promise<T> {
  return onOwnConnection(url, wait, async (tx) => {
    await lockSchema(tx, wait);
    await findExtensionsAnywhere(tx);
    const result = await work(tx);
    await revokeFromApiRoles(tx);
    return result;
  });
}

export const migrationsOf = (tx: EntityManager) =>
  new MigrationExecutor(tx.dataSource, tx.queryRunner);

async function isUpToDate(tx: EntityManager) {
  // Asking TypeORM would create the table, which only the holder of the lock may do.
  if (!(await tx.queryRunner?.hasTable('migrations'))) return false;
  const applied = await migrationsOf(tx).getExecutedMigrations();
  if (!applied.every(({ name }) => isKnownMigration(name))) {
    throw new StartupError(
      'The database belongs to a newer Firstday or to another program, so it was left untouched.',
    );
  }
  return applied.length === MIGRATIONS.length;
}

async function upgrade(tx: EntityManager, wait: number) {
  const notice = setTimeout(
    () => {
      console.error(
        `Still upgrading the database. If another program has locked one of Firstday’s tables, the upgrade waits ${wait / 1_000} s for it.`,
      );
    },
    Math.min(wait / 2, 5_000),
  );
  try {
    await migrationsOf(tx).executePendingMigrations();
  } finally {
    clearTimeout(notice);
  }
}

/** Applies pending migrations, all or none. With none pending, it does not wait for a backup. */
export async function migrate(url: string, wait = DEFAULT_WAIT): Promise<void> {
  try {
    if (await onOwnConnection(url, wait, isUpToDate)) return;
    await alterSchema(url, async (tx) => (await isUpToDate(tx)) || upgrade(tx, wait), wait);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `The database could not be set up, and was left as it was: ${messageOf(error)}.`,
    );
  }
}
