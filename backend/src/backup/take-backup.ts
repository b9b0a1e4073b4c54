import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { StartupError } from '../common/startup-error.js';
import { LOCKS } from '../database/locks.js';
import { isKnownMigration } from '../database/migrate.js';
import { countLines, FORMAT, type Header, type Progress, rowsIn } from './backup-file.js';
import { copyTarget, migrationsIn, PLAIN_FORMATS, quoted, tablesOf } from './catalogue.js';

export const UNFINISHED = '.partial';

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
  const client = new pg.Client({
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  });
  // The query under way fails too, and that is what gets reported.
  client.on('error', () => undefined);
  await client.connect();
  const draft = `${file}.${randomUUID().slice(0, 8)}${UNFINISHED}`;
  try {
    // A migration that began after the snapshot could empty a table under it.
    await client.query('SELECT pg_advisory_lock_shared($1)', [LOCKS.migrations]);
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PLAIN_FORMATS}`);
    const header = await describe(client, takenAt);
    await pipeline(
      contents(client, header, onProgress),
      createGzip(),
      createWriteStream(draft, { mode: 0o600, flush: true }),
      { signal },
    );
    await rename(draft, file);
    return header;
  } finally {
    await client.end();
    await rm(draft, { force: true }).catch(() => undefined);
  }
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
