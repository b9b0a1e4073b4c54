import { type DataSource, MigrationExecutor } from 'typeorm';
import { StartupError } from '../common/startup-error.js';
import { LOCKS } from './locks.js';

/** Applies pending migrations, all or none. Processes that start together take turns. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (tx) => {
    await tx.query('SELECT pg_advisory_xact_lock($1)', [LOCKS.migrations]);
    const executor = new MigrationExecutor(dataSource, tx.queryRunner);
    const known = dataSource.migrations.map((migration) => migration.constructor.name);
    const applied = await executor.getExecutedMigrations();
    if (applied.some(({ name }) => !known.includes(name))) {
      throw new StartupError(
        'The database belongs to a newer Firstday or to another program, so it was left untouched.',
      );
    }
    await executor.executePendingMigrations();
  });
}
