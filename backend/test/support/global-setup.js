import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** One PostgreSQL for the whole run. Each test file makes a database of its own in it. */
export default async function () {
  process.env.TEST_TEMPLATE_PREFIX = `template${process.pid}`;
  if (process.env.TEST_DATABASE_URL) return;
  const { startEmbeddedPostgres } =
    await import('../../dist/platform/database/embedded/embedded-postgres.js');
  const dataDir = mkdtempSync(join(tmpdir(), 'firstday-test-'));
  const server = await startEmbeddedPostgres(dataDir);
  // Its databases are thrown away, and waiting for the disk is much of making one.
  const client = new pg.Client(server.url);
  await client.connect();
  for (const sql of ['ALTER SYSTEM SET fsync = off', 'SELECT pg_reload_conf()'])
    await client.query(sql);
  await client.end();
  process.env.TEST_DATABASE_URL = server.url;
  globalThis.postgres = { dataDir, server };
}
