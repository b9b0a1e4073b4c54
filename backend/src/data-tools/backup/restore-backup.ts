import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { EntityManager } from 'typeorm';
import { StartupError } from '../../platform/config/startup-error.js';
import { APPLICATION_NAME } from '../../platform/database/connect.js';
import { alterSchema, isKnownMigration, migrationsOf } from '../../platform/database/migrate.js';
import { OWN_FUNCTIONS, OWN_TABLES } from '../../platform/database/own-objects.js';
import {
  BackupReader,
  FORMAT,
  type Header,
  nameOfSource,
  type Progress,
  rowsIn,
  type Source,
} from './backup-file.js';
import {
  copyTarget,
  IN_OUR_SCHEMA,
  migrationsIn,
  PLAIN_FORMATS,
  quoted,
  type Table,
  tablesOf,
} from './catalogue.js';
import { claimName } from './store/ownership.js';

/** A start fills these by itself, so rows in them are nobody's data. */
const FILLED_AT_START = [
  'migrations',
  'one_time_tokens',
  'secrets',
  'sequence_steps',
  'sequences',
  'sessions',
  'settings',
  'sign_in_counts',
  'templates',
];

export function assertReadable(name: string, header: Header): void {
  if (header.version > FORMAT.version || !header.migrations.every(isKnownMigration))
    throw new StartupError(`${name} was made by a newer Firstday. Upgrade this one first.`);
}

/** Reads a backup to its end without a database, and throws if it cannot be restored. */
export function checkBackup(source: Source, onProgress?: Progress): Promise<Header> {
  return BackupReader.read(source, async (reader, header) => {
    assertReadable(nameOfSource(source), header);
    let done = 0;
    for (const { name, rows } of header.tables) {
      await pipeline(
        reader.lines(rows, (lines) => onProgress?.((done += lines), rowsIn(header), name)),
        new Writable({ write: (_chunk, _encoding, next) => next() }),
      );
    }
    await reader.finish();
    return header;
  });
}

interface Restoring {
  force?: boolean;
  /** The store's latest backup, if this database is to send the next. */
  carriesOnFrom?: string;
  onProgress?: Progress;
}

/**
 * Builds the schema as it was when the backup was taken, loads the rows, and migrates from there.
 * It is one transaction, so a failure at any point changes nothing.
 */
export function restoreBackup(
  url: string,
  source: Source,
  { force, carriesOnFrom, onProgress }: Restoring = {},
): Promise<Header> {
  return alterSchema(url, (tx) =>
    BackupReader.read(source, async (reader, header) => {
      const client = (await tx.queryRunner?.connect()) as pg.PoolClient;
      await client.query(PLAIN_FORMATS);
      const tables = await tablesOf(client);
      await assertReplaceable(client, tables, force);
      await clear(client, tables);
      await buildSchema(tx, header);
      // Interviews that overlapped when the backup was taken are kept.
      await client.query(`SET LOCAL firstday.is_restoring = 'on'`);
      await withoutForeignKeys(client, () => load(client, reader, header, onProgress));
      await migrationsOf(tx).executePendingMigrations();
      // These tell of the original's backups, and it may still be sending them.
      await client.query('TRUNCATE backup_jobs, own_backups');
      if (carriesOnFrom) await claimName(client, carriesOnFrom);
      for (const { name } of await tablesOf(client)) await client.query(`ANALYZE ${quoted(name)}`);
      return header;
    }),
  );
}

async function assertReplaceable(client: pg.PoolClient, tables: Table[], force = false) {
  const finds = async (sql: string, ...values: string[]) =>
    Boolean((await client.query(`${sql} LIMIT 1`, values)).rowCount);
  const hasTables = await finds('SELECT FROM pg_tables WHERE schemaname = current_schema()');
  if (hasTables && (await migrationsIn(client, tables)).length === 0) {
    throw new StartupError(
      'The database holds another program’s tables, so it was left untouched.',
    );
  }
  for (const { name } of force ? [] : tables) {
    if (!FILLED_AT_START.includes(name) && (await finds(`SELECT FROM ${quoted(name)}`))) {
      throw new StartupError(
        'The database already has data, so it was left untouched. To replace all of it with the backup, add --force.',
      );
    }
  }
  // It holds the old keys in memory, and would go on using them.
  const apps =
    'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  if (await finds(apps, APPLICATION_NAME)) {
    throw new StartupError('Firstday is running on this database. Stop it, then restore.');
  }
}

/** With no CASCADE, so that anyone else's view or key stops the restore and is not lost. */
async function clear(client: pg.PoolClient, tables: Table[]) {
  if (tables.length === 0) return;
  await client.query(`DROP TABLE ${tables.map(({ name }) => quoted(name)).join(', ')}`);
  await client.query(`DROP FUNCTION IF EXISTS ${OWN_FUNCTIONS.join(', ')}`);
}

async function buildSchema(tx: EntityManager, { migrations }: Header) {
  const executor = migrationsOf(tx);
  for (const migration of await executor.getPendingMigrations()) {
    if (migrations.includes(migration.name)) await executor.executeMigration(migration);
  }
}

/** Tables refer to each other in circles. Putting the keys back checks every row. */
async function withoutForeignKeys(client: pg.PoolClient, work: () => Promise<void>) {
  const { rows: keys } = await client.query<{ drop: string; add: string }>(
    `
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE contype = 'f' AND connamespace = ${IN_OUR_SCHEMA}
      AND conrelid IN (SELECT oid FROM pg_class WHERE relname = ANY($1))`,
    [OWN_TABLES],
  );
  for (const { drop } of keys) await client.query(drop);
  await work();
  for (const { add } of keys) await client.query(add);
}

async function load(
  client: pg.PoolClient,
  reader: BackupReader,
  header: Header,
  onProgress?: Progress,
) {
  const built = await tablesOf(client);
  let done = 0;
  for (const table of header.tables) {
    const target = built.find(({ name }) => name === table.name);
    if (!target)
      throw new StartupError(`The backup has a table, ${table.name}, that is not Firstday’s.`);
    await client.query(`TRUNCATE ${quoted(table.name)}`);
    const rows = reader.lines(table.rows, (lines) => {
      done += lines;
      onProgress?.(done, rowsIn(header), table.name);
    });
    await pipeline(rows, client.query(copyFrom(`COPY ${copyTarget(table)} FROM STDIN`)));
    await client.query('SELECT setval($1, $2)', [target.sequence, table.lastId]);
  }
  await reader.finish();
}
