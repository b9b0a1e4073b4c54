import pg from 'pg';
import type { Config } from '../config/config.js';
import { messageOf, StartupError } from '../config/startup-error.js';
import { startEmbeddedPostgres } from './embedded/embedded-postgres.js';
import { withPsqlSslMode } from './hosted-databases.js';

/** How a running app's connections are told from any others. */
export const APPLICATION_NAME = 'firstday';

export interface Database {
  url: string;
  stop: () => Promise<void>;
}

/** The operator's PostgreSQL once it is known to be usable, or else the embedded one, started. */
export async function openDatabase(
  { databaseUrl, dataDir }: Config,
  options: { mayShare?: boolean } = {},
): Promise<Database> {
  if (!databaseUrl) return startEmbeddedPostgres(dataDir, options);
  const url = withPsqlSslMode(databaseUrl);
  const { version, encoding } = await describeServer(url);
  if (version < 15) {
    throw new StartupError(`DATABASE_URL must name PostgreSQL 15 or newer, not ${version}.`);
  }
  if (encoding !== 'UTF8') {
    throw new StartupError(`DATABASE_URL must name a database in UTF8, not ${encoding}.`);
  }
  return { url, stop: () => Promise.resolve() };
}

async function describeServer(connectionString: string) {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  try {
    await client.connect();
    const { rows } = await client.query(
      `SELECT current_setting('server_version_num')::integer / 10000 AS version,
              current_setting('server_encoding') AS encoding`,
    );
    return rows[0] as { version: number; encoding: string };
  } catch (error) {
    throw new StartupError(`The database in DATABASE_URL cannot be reached (${messageOf(error)}).`);
  } finally {
    await client.end();
  }
}
