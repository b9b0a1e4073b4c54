import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { restoreBackup } from '../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../src/data-tools/backup/take-backup.js';
import { Config } from '../../src/platform/config/config.js';
import { StartupError } from '../../src/platform/config/startup-error.js';
import { openDatabase } from '../../src/platform/database/connect.js';
import { LOCKS } from '../../src/platform/database/locks.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { createDatabase, startApp } from '../support/agency.js';
import { addLead } from '../support/records.js';
import { tlsLineTo } from '../support/tls-line.js';

let database, client, folder;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  database = await createDatabase();
  client = new pg.Client(database.url);
  await client.connect();
});
afterEach(async () => {
  jest.restoreAllMocks();
  await client.end();
  await database.drop();
  rmSync(folder, { recursive: true });
});

test('an upgrade that waits says for what, and gives up', async () => {
  const said = jest.spyOn(console, 'error').mockReturnValue();
  await client.query('SELECT pg_advisory_lock_shared($1)', [LOCKS.migrations]);
  const awaited = `a backup, restore or upgrade by database process ${client.processID}`;
  await expect(migrate(database.url, 1_500)).rejects.toThrow(
    `Gave up after waiting 1.5 s for ${awaited}`,
  );
  expect(said.mock.calls).toEqual([[expect.stringContaining(`Waiting for ${awaited}`)]]);
});

test('a start with nothing to upgrade does not wait for a backup', async () => {
  await migrate(database.url);
  await client.query('SELECT pg_advisory_lock_shared($1)', [LOCKS.migrations]);
  await expect(migrate(database.url, 1_000)).resolves.toBeUndefined();
});

test('extensions may be in a schema that is off the search path', async () => {
  await client.query(`CREATE SCHEMA extensions; CREATE EXTENSION unaccent SCHEMA extensions;
    CREATE EXTENSION pg_trgm SCHEMA extensions`);
  const agency = await startApp(database.url);
  const staff = await agency.signIn();
  await addLead({ staff }, { fullName: 'Linh Nguyễn' });
  const found = [
    await staff.list('/api/leads', { q: 'nguyen' }),
    await staff.list('/api/leads', { q: 'ngyen' }),
  ];
  await agency.app.close();
  expect(found.map(({ length }) => length)).toEqual([1, 1]);

  await takeBackup(database.url, join(folder, 'backup'), { takenAt: new Date() });
  await restoreBackup(database.url, join(folder, 'backup'), { force: true });
  expect((await client.query('SELECT FROM leads')).rowCount).toBe(1);
});

test('a migration that cannot run is one sentence', async () => {
  await client.query('CREATE TABLE leads ()');
  const error = await migrate(database.url).catch((error) => error);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toMatch(/left as it was: relation "leads" already exists/);
});

test('a host’s anonymous API role is granted nothing of ours, and keeps what is not', async () => {
  await client.query(`DO $$ BEGIN CREATE ROLE anon; EXCEPTION WHEN duplicate_object THEN END $$;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon;
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON SEQUENCES TO anon;
    CREATE TABLE another_programs ()`);
  await migrate(database.url);
  const { rows } = await client.query(
    `SELECT DISTINCT relname FROM pg_class, aclexplode(relacl) WHERE grantee = 'anon'::regrole`,
  );
  expect(rows).toEqual([{ relname: 'another_programs' }]);
});

test('sslmode=require takes a private certificate, as psql does, and verify-full does not', async () => {
  const line = await tlsLineTo(database.url);
  const open = (mode) => openDatabase(new Config({ DATABASE_URL: `${line.url}?sslmode=${mode}` }));
  try {
    await expect(open('verify-full')).rejects.toThrow('self-signed certificate');
    const agency = await startApp((await open('require')).url);
    const { status } = await agency.stranger.get('/api/health');
    await agency.app.close();
    expect(status).toBe(200);
  } finally {
    line.close();
  }
});

describe('the embedded PostgreSQL', () => {
  const open = () => openDatabase(new Config({ DATA_DIR: folder }));

  test('starts after a full disk left its password file empty', async () => {
    writeFileSync(join(folder, 'postgres.password'), '');
    await (await open()).stop();
    expect(existsSync(join(folder, 'postgres/PG_VERSION'))).toBe(true);
  });

  test('says so on a Linux with no glibc', async () => {
    const { platform } = process;
    const runOn = (value) => Object.defineProperty(process, 'platform', { value });
    runOn('linux');
    jest.spyOn(process.report, 'getReport').mockReturnValue({ header: {} });
    await expect(open().finally(() => runOn(platform))).rejects.toThrow('needs glibc');
  });
});
