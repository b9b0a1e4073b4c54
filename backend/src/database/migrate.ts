import { DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { StartupError } from '../common/startup-error.js';
import { takeTurn } from './locks.js';
import { MIGRATIONS } from './migrations/index.js';
import { PostgresNaming } from './naming.js';

export const isKnownMigration = (name: string) => MIGRATIONS.some((one) => one.name === name);

/** A transaction for changing the schema, on a connection of its own with no time limit. */
export async function alterSchema<T>(
  url: string,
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
      await takeTurn(tx, 'migrations');
      return work(tx);
    });
  } finally {
    await dataSource.destroy();
  }
}

export const migrationsOf = (tx: EntityManager) =>
  new MigrationExecutor(tx.dataSource, tx.queryRunner);

/** Applies pending migrations, all or none. Processes that start together take turns. */
export function migrate(url: string): Promise<void> {
  return alterSchema(url, async (tx) => {
    const applied = await migrationsOf(tx).getExecutedMigrations();
    if (!applied.every(({ name }) => isKnownMigration(name))) {
      throw new StartupError(
        'The database belongs to a newer Firstday or to another program, so it was left untouched.',
      );
    }
    await migrationsOf(tx).executePendingMigrations();
  });
}
