import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needPoppler } from '../../../scripts/lib/system-packages.js';

/** One PostgreSQL for the whole run. Each test file makes a database of its own in it. */
export default async function () {
  needPoppler();
  if (process.env.TEST_DATABASE_URL) return;
  const { startEmbeddedPostgres } =
    await import('../../dist/database/embedded/embedded-postgres.js');
  const dataDir = mkdtempSync(join(tmpdir(), 'firstday-test-'));
  const server = await startEmbeddedPostgres(dataDir);
  process.env.TEST_DATABASE_URL = server.url;
  globalThis.postgres = { dataDir, server };
}
