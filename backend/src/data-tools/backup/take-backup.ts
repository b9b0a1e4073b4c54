import { createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { StartupError } from '../../platform/config/startup-error.js';
import { LOCKS } from '../../platform/database/locks.js';
import { isKnownMigration } from '../../platform/database/migrate.js';
import { countLines, FORMAT, type Header, type Progress, rowsIn } from './backup-file.js';
import {
  copyTarget,
  migrationsIn,
  NO_TIME_LIMITS,
  PLAIN_FORMATS,
  quoted,
  tablesOf,
} from './catalogue.js';
import { removeDeadDrafts, withDraft } from './drafts.js';

interface BackupOptions {
  takenAt: Date;
  onProgress?: Progress;
  signal?: AbortSignal;
}

/** Writes the database as it was at one instant. The file appears only once it is whole. */
export async function takeBackup(
  connectionString: string,
  file: string,
  { takenAt, onProgress, signal }: BackupOptions,
): Promise<Header> {
  await removeDeadDrafts(file);
  const [guard, client] = [clientFor(connectionString), clientFor(connectionString)];
  try {
    await guard.connect();
    await client.connect();
    // A migration that began after the snapshot could empty a table under it. The lock has a
    // transaction of its own, as waiting for it in the other would fix the snapshot too early.
    await guard.query(`BEGIN; ${NO_TIME_LIMITS}`);
    await guard.query('SELECT pg_advisory_xact_lock_shared($1)', [LOCKS.migrations]);
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_FORMATS}`);
    const header = await describe(client, takenAt);
    await withDraft(file, async (draft) => {
      await pipeline(
        contents(client, header, onProgress),
        createGzip(),
        createWriteStream(draft, { mode: 0o600, flush: true }),
        { signal },
      );
      await rename(draft, file);
    });
    return header;
  } finally {
    await Promise.all([client.end(), guard.end()]);
  }
}

function clientFor(connectionString: string) {
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // The query under way fails too, and that is what gets reported.
  return client.on('error', () => undefined);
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

async function* contents(client: pg.Client, header: Header, onProgress?: Progress) {
  yield Buffer.from(`${JSON.stringify(header)}\n`);
  let done = 0;
  for (const table of header.tables) {
    const rows: AsyncIterable<Buffer> = client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`));
    for await (const chunk of rows) {
      yield chunk;
      done += countLines(chunk).lines;
      onProgress?.(done, rowsIn(header), table.name);
    }
  }
}
