// Prints the SQL that would bring a migrated database in line with the entities.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepare } from './lib/prepare.js';

prepare(['backend']);
const { NestFactory } = await import('@nestjs/core');
const { DataSource } = await import('typeorm');
const { Config } = await import('../backend/dist/platform/config/config.js');
const { openDatabase } = await import('../backend/dist/platform/database/connect.js');
const { AppModule } = await import('../backend/dist/app/server/app.module.js');

const config = new Config({ DATA_DIR: mkdtempSync(join(tmpdir(), 'firstday-')) });
const database = await openDatabase(config);
try {
  // Never initialised, as start-up would use tables that may not exist yet.
  const module = AppModule.with({ config, databaseUrl: database.url });
  const app = await NestFactory.create(module, { logger: ['error'], abortOnError: false });
  const dataSource = app.get(DataSource);
  const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
  console.log(upQueries.map(({ query }) => `${query};`).join('\n') || '-- Nothing differs.');
  await dataSource.destroy();
} finally {
  await database.stop();
  rmSync(config.dataDir, { recursive: true });
}
