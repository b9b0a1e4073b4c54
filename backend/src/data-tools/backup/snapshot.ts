import pg from 'pg';
import { StartupError } from '../../platform/config/startup-error.js';
import { LOCKS } from '../../platform/database/locks.js';
import { isKnownMigration } from '../../platform/database/migrate.js';
import { FORMAT, type Header } from './backup-file.js';
import { migrationsIn, NO_TIME_LIMITS, PLAIN_FORMATS, quoted, tablesOf } from './catalogue.js';

/** A connection of its own, which is closed afterwards whatever it is doing. */
export async function withClient<T>(
  connectionString: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // The query under way fails too, and that is what gets reported.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

/** Gives `read` the database as it was at one instant. */
export function withSnapshot<T>(
  url: string,
  takenAt: Date,
  read: (client: pg.Client, header: Header) => Promise<T>,
): Promise<T> {
  return withClient(url, async (guard) => {
    // A migration that began after the snapshot could empty a table under it. The lock has a
    // transaction of its own, as waiting for it in the other would fix the snapshot too early.
    await guard.query(`BEGIN; ${NO_TIME_LIMITS}`);
    await guard.query('SELECT pg_advisory_xact_lock_shared($1)', [LOCKS.migrations]);
    return withClient(url, async (client) => {
      await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_FORMATS}`);
      return read(client, await describe(client, takenAt));
    });
  });
}

async function describe(client: pg.Client, takenAt: Date): Promise<Header> {
  const found = await tablesOf(client);
  const migrations = await migrationsIn(client, found);
  if (migrations.length === 0)
    throw new StartupError('The database has nothing of Firstday’s to back up.');
  if (!migrations.every(isKnownMigration)) {
    throw new StartupError('The database belongs to a newer Firstday. Back it up with that one.');
  }
  const tables = [];
  for (const { name, columns, sequence } of found) {
    const { rows } = await client.query<{ rows: string; lastId: string | null }>(
      `SELECT count(*) AS rows, pg_sequence_last_value($1) AS "lastId" FROM ${quoted(name)}`,
      [sequence],
    );
    tables.push({ name, columns, rows: Number(rows[0]?.rows), lastId: rows[0]?.lastId ?? null });
  }
  return { ...FORMAT, takenAt: takenAt.toISOString(), migrations, tables };
}
