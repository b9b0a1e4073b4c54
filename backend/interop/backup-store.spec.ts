import { createHash, randomBytes } from 'node:crypto';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Decrypter } from 'age-encryption';
import { Product } from '../../scripts/lib/product.js';
import { startSeaweed } from '../../scripts/lib/seaweed.js';
import { BackupJobsTask } from '../src/data-tools/backup/backup-jobs.task.js';
import { NightlyBackupTask } from '../src/data-tools/backup/nightly-backup.task.js';
import { checkBackup, restoreBackup } from '../src/data-tools/backup/restore-backup.js';
import { withClient } from '../src/data-tools/backup/snapshot.js';
import { openBackup } from '../src/data-tools/backup/store/open-backup.js';
import { makeKeyPair } from '../src/data-tools/backup/store/private-keys.js';
import { findBackup } from '../src/data-tools/backup/store/read-back.js';
import { runStoreJob } from '../src/data-tools/backup/store/store-jobs.js';
import { Store } from '../src/data-tools/backup/store/store.js';
import { Config } from '../src/platform/config/config.js';
import { migrate } from '../src/platform/database/migrate.js';
import { DAY, HOUR } from '../src/shared/dates.js';
import { createDatabase, startApp } from '../test/support/agency.js';
import { everyTable } from '../test/support/records.js';
import { startPgBouncer } from './support/pgbouncer.js';
import { lineToStore } from './support/store-line.js';

const DEMO = join(import.meta.dirname, '../test/fixtures/release-1/demo.backup');
const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
const newKey = async () => {
  const { recipient, text } = await makeKeyPair();
  return { recipient, secret: /AGE-SECRET-KEY-\S+/.exec(text)[0] };
};
const key = await newKey();

let seaweed, line, template, env, live, databases;
beforeAll(async () => {
  template = await createDatabase();
  [seaweed] = await Promise.all([startSeaweed(), migrate(template.url)]);
  line = await lineToStore(seaweed.port);
});
afterAll(async () => {
  line.stop();
  await Promise.all([seaweed.stop(), template.drop()]);
  rmSync(folder, { recursive: true });
});

beforeEach(async () => {
  const prefix = `tests/${randomBytes(4).toString('hex')}`;
  env = {
    ...seaweed.env,
    BACKUP_S3_ENDPOINT: line.url,
    BACKUP_S3_PREFIX: prefix,
    BACKUP_RECIPIENTS: key.recipient,
    BACKUP_DIR: join(folder, prefix),
  };
  Object.assign(line, { fault: undefined, requests: [] });
  databases = [];
  live = await database(template.name);
});
afterEach(() => Promise.all(databases.map((one) => one.drop())));

async function database(from) {
  databases.push(await createDatabase(from));
  return databases.at(-1);
}

const settingsOf = (changes) => new Config({ ...env, ...changes }).backupStore;
const query = ({ url }, sql, values) => withClient(url, (client) => client.query(sql, values));
const inStore = (work, changes) => Store.use(settingsOf(changes), undefined, work);
const names = async () => (await inStore((store) => store.backups())).map(({ name }) => name);
const keys = async () => (await seaweed.list(env.BACKUP_S3_PREFIX)).map(({ name }) => name).sort();
const read = async (name) => buffer(await seaweed.client.getObject(seaweed.bucket, name));
const write = (name, bytes) => seaweed.client.putObject(seaweed.bucket, name, bytes);
const remove = (name) => seaweed.client.removeObject(seaweed.bucket, name);

const run = (job, { on = live, after = 0, force, signal, ...changes } = {}) =>
  runStoreJob(job, {
    url: on.url,
    settings: settingsOf(changes),
    now: new Date(Date.now() + after),
    force,
    signal: signal ?? new AbortController().signal,
  });

const open = (use, { name, secret = key.secret, ...changes } = {}) =>
  inStore(
    async (store) => use(await openBackup(store, await findBackup(store, name), [secret])),
    changes,
  );
const restore = (into, options) =>
  open((source) => restoreBackup(into.url, source, { force: true, ...options }), options);
const check = (options) => open(checkBackup, options);

/** A restore drops the notes of what was sent, and triggers work out these columns anew. */
async function rowsOf({ url }) {
  const tables = { ...(await withClient(url, everyTable)), backup_jobs: [], own_backups: [] };
  const stored = (row) => ({ ...JSON.parse(row), search_text: null, folded_location: null });
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.map(stored)]));
}

async function addFile(bytes = randomBytes(50_000), to = live, name = 'resume.pdf') {
  await query(
    to,
    `INSERT INTO stored_files (name, media_type, bytes, sha256, created_at) VALUES ($1, '', $2, '', now())`,
    [name, bytes],
  );
  return bytes;
}

/** The key of the object that a file was stored as, found as anyone with the private key could. */
async function keyOf(file, secret = key.secret) {
  const decrypter = new Decrypter();
  decrypter.addIdentity(secret);
  for (const name of (await keys()).filter((one) => one.endsWith('.age')))
    if (file.equals(await decrypter.decrypt(await read(name)))) return name;
  return undefined;
}

describe('sending', () => {
  test('a restore gives back every row of a whole agency, and the store can read none of it', async () => {
    await restoreBackup(live.url, DEMO, { force: true });
    for (const size of [0, 1, 511, 512, 3_000_000]) await addFile(randomBytes(size));
    const file = await addFile(Buffer.from('@Jo Citizen '.repeat(99)), live, '@李明\t\\.\n\\N');
    await run('send');

    const target = await database();
    await restore(target);
    const [restored, original] = [await rowsOf(target), await rowsOf(live)];
    expect(original.activity.length).toBeGreaterThan(100);
    expect(restored).toEqual(original);

    const digest = createHash('sha256').update(file).digest('hex').slice(0, 32);
    for (const name of await keys()) {
      const bytes = await read(name);
      const text = name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
      expect(`${name} ${text}`).not.toMatch(
        new RegExp(`Citizen|stored_files|${digest}|${key.recipient}`),
      );
      if (!name.endsWith('.gz')) expect(String(bytes)).toMatch(/^age-encryption.org\/v1\n/);
    }
  });

  test('files and old rows are stored once', async () => {
    await addFile(await addFile(randomBytes(1_000_000)));
    await query(
      live,
      `INSERT INTO alert_occasions SELECT n || encode(sha512(n::text::bytea), 'hex') FROM generate_series(1, 30000) n`,
    );
    const first = await run('send');
    expect(first.sentBytes).toBe(first.bytes);
    expect(
      (await seaweed.list(env.BACKUP_S3_PREFIX)).filter(({ size }) => size > 1e6),
    ).toHaveLength(1);
    expect(first.bytes).toBeGreaterThan(3_000_000);

    // Every row moves on the disk, and none changes.
    await query(live, 'UPDATE alert_occasions SET key = key WHERE key < $1', ['2']);
    expect((await run('send')).sentBytes).toBeLessThan(20_000);

    await query(live, `UPDATE stored_files SET name = 'renamed.pdf'`);
    await query(live, `DELETE FROM alert_occasions WHERE key LIKE '15000%'`);
    expect((await run('send')).sentBytes).toBeLessThan(600_000);
    await expect(check()).resolves.toBeDefined();
  });

  test('an object that the store has lost is sent again, which mends the older backups too', async () => {
    const file = await addFile();
    const { backup: name } = await run('send');
    await remove(await keyOf(file));
    await expect(check({ name })).rejects.toThrow('missing or changed');
    await run('send');
    await expect(check({ name })).resolves.toBeDefined();
  });

  test('after a change of keys, the new key alone opens the next backup', async () => {
    await addFile();
    const { backup: name } = await run('send');
    const [next, spare] = [await newKey(), await newKey()];
    await run('send', { BACKUP_RECIPIENTS: `${next.recipient},${spare.recipient}` });
    for (const { secret } of [next, spare]) await expect(check({ secret })).resolves.toBeDefined();
    await expect(check()).rejects.toThrow(next.recipient.slice(-8));
    await expect(check({ name })).resolves.toBeDefined();
  });

  test('a run that is cut off leaves no backup, and the next does not send its files again', async () => {
    await run('send');
    const before = await names();
    await addFile(randomBytes(500_000));
    const killed = new AbortController();
    line.fault = ({ method, url }) =>
      method === 'PUT' && url.includes('/backups/') && !killed.abort();
    await expect(run('send', { signal: killed.signal })).rejects.toThrow('aborted');
    line.fault = undefined;
    expect(await names()).toEqual(before);
    await run('prune');
    expect((await run('send')).sentBytes).toBeLessThan(100_000);
    await expect(check()).resolves.toBeDefined();
  });

  test('while one process sends, another neither sends nor prunes', async () => {
    let others;
    line.fault = async ({ method }) => {
      if (method === 'PUT')
        await (others ??= run('prune').then(async (one) => [one, await run('send')]));
    };
    await run('send');
    expect(await others).toEqual([undefined, undefined]);
    expect(await names()).toHaveLength(1);
  });

  test('it works behind a pooler, and leaves no lock there', async () => {
    await addFile();
    const pooler = await startPgBouncer(live.url);
    try {
      for (const job of ['send', 'check', 'prune'])
        expect(await run(job, { on: pooler })).toBeDefined();
      expect(await run('send')).toBeDefined();
    } finally {
      await pooler.stop();
    }
  });

  test('a dropped connection or a busy store is tried again, and a refusal says what to change', async () => {
    const faults = [(answer) => answer.destroy(), (answer) => answer.writeHead(503).end('Busy')];
    line.fault = ({ method }, answer) => method === 'PUT' && faults.pop()?.(answer);
    await run('send');
    expect(faults).toEqual([]);

    for (const name of ['BACKUP_S3_SECRET', 'BACKUP_S3_ACCESS_KEY']) {
      const { message } = await run('send', { [name]: 'hunter2' }).catch((error) => error);
      expect(message).toContain(`Check ${name}`);
      expect(message).not.toContain('hunter2');
    }
    line.fault = (_, answer) => answer.end('<html>Sign in to the Wi-Fi</html>');
    await expect(run('send')).rejects.toThrow('did not list its objects');
  });

  test('a store that takes objects and keeps none gets no backup', async () => {
    line.fault = ({ method }, answer) => method === 'PUT' && answer.end();
    await expect(run('send')).rejects.toThrow('does not list the object');
  });

  test('more objects than one page of a listing are all found', async () => {
    await addFile();
    // These sort first, so all of the backup's objects are on the second page.
    const others = Array.from({ length: 1_000 }, (_, n) => `${env.BACKUP_S3_PREFIX}/objects/-${n}`);
    await Readable.from(others).forEach((name) => write(name, ''), { concurrency: 8 });
    await run('send');
    line.requests = [];
    await run('send');
    expect(line.requests.join()).toContain('continuation-token');
    expect(line.requests.filter((one) => one.startsWith('PUT')).length).toBeLessThan(6);
  });
});

describe('pruning', () => {
  test('an erased file leaves with the last backup that had it, and nothing else does', async () => {
    const [erased, kept] = [await addFile(), await addFile()];
    const theirs = `${env.BACKUP_S3_PREFIX}/objects/notes.txt`;
    await write(theirs, 'Not Firstday’s');
    await run('send');
    await query(live, 'DELETE FROM stored_files WHERE bytes = $1', [erased]);
    const onDay = (day) => ({ after: day * DAY, BACKUP_KEEP_DAYS: '2' });
    // Days with no backup do not count, so a server that comes back keeps what it had.
    const { backup: name } = await run('send', onDay(90));
    await run('prune', onDay(90));
    expect(await keyOf(erased)).toBeDefined();

    const { backup: latest } = await run('send', onDay(91));
    await run('prune', onDay(91));
    expect(await names()).toEqual([name, latest]);
    expect(await keyOf(erased)).toBeUndefined();
    expect(await keys()).toEqual(expect.arrayContaining([theirs, await keyOf(kept)]));
    for (const one of [name, latest]) await expect(check({ name: one })).resolves.toBeDefined();
  });

  test('no object goes while a backup’s index cannot be read, or there is no backup', async () => {
    await addFile();
    await run('send');
    await query(live, 'DELETE FROM stored_files');
    await run('send', { after: HOUR });
    const indexes = (await keys()).filter((name) => name.includes('/backups/'));
    await write(indexes[0], 'Damaged');
    const before = await keys();
    await expect(run('prune', { after: 2 * DAY })).rejects.toThrow('is damaged');
    expect(await keys()).toEqual(before);

    for (const index of indexes) await remove(index);
    await run('prune', { after: 2 * DAY });
    expect(await keys()).toHaveLength(before.length - 2);
  });
});

describe('after a server is lost', () => {
  const LATER = { after: 90 * DAY };

  test('an empty database with its settings can neither add to the store nor prune it', async () => {
    await addFile();
    const { backup } = await run('send');
    const before = await keys();
    const on = await database(template.name);
    for (const job of ['send', 'prune'])
      await expect(run(job, { on, force: true, ...LATER })).rejects.toThrow('another database’s');
    expect(await keys()).toEqual(before);

    await restore(on, { carriesOnFrom: backup });
    expect((await run('send', { on })).sentBytes).toBeLessThan(20_000);
  });

  test('nor can a restored copy, even of the latest, until it is told to', async () => {
    await run('send');
    await addFile();
    const { backup: last } = await run('send');
    const before = await keys();
    const on = await database();
    await restore(on);
    expect((await query(on, 'SELECT FROM backup_jobs')).rowCount).toBe(0);
    // Its sending somewhere else meanwhile does not make it the newer.
    await run('send', { on, BACKUP_S3_PREFIX: `${env.BACKUP_S3_PREFIX}-elsewhere`, ...LATER });
    for (const job of ['send', 'prune'])
      await expect(run(job, { on, ...LATER })).rejects.toThrow('store send --force');
    expect(await keys()).toEqual(before);

    await run('send', { on, force: true });
    await run('send', { on });
    await expect(check({ name: last })).resolves.toBeDefined();
    await expect(run('send')).rejects.toThrow('another copy of this database');
  });

  test('of two copies that send at once, the slower gives way', async () => {
    await run('send');
    const on = await database(live.name);
    line.fault = async ({ method }) => {
      if (method !== 'PUT') return;
      line.fault = undefined;
      await run('send', { on });
    };
    await expect(run('send')).rejects.toThrow('another copy of this database');
    expect(await names()).toHaveLength(2);
  });

  test('a wrong key, a lost or altered object, or a store that hangs changes nothing', async () => {
    const [file, other] = [await addFile(), await addFile()];
    await run('send');
    const target = await database(template.name);
    await addFile(undefined, target);
    const before = await rowsOf(target);
    const refused = (text, options) => expect(restore(target, options)).rejects.toThrow(text);

    await refused(key.recipient.slice(-8), await newKey());
    await refused('no backup named monday', { name: 'monday' });
    await refused('There are no backups', { BACKUP_S3_PREFIX: 'mistyped' });

    const [name, otherName] = [await keyOf(file), await keyOf(other)];
    const isOurs = ({ url }) => url.endsWith(name);
    const impatient = { BACKUP_S3_TIMEOUT: '1' };
    line.fault = (asked, answer) => isOurs(asked) && (answer.writeHead(200).write('age') || true);
    await refused('it was silent for 1 s', impatient);
    // A check reads as a restore does, without first building the schema.
    line.fault = isOurs;
    await expect(check(impatient)).rejects.toThrow('it was silent for 1 s');
    line.fault = undefined;

    const sealed = await read(name);
    await write(name, sealed.subarray(1));
    await expect(check()).rejects.toThrow('missing or changed');
    await remove(name);
    await refused('missing or changed');
    // A sound object with a true digest, under another's name.
    await write(
      name.replace(/\.\w+\.age$/, /\.\w+\.age$/.exec(otherName)[0]),
      await read(otherName),
    );
    await refused('missing or changed');
    expect(await rowsOf(target)).toEqual(before);
  });

  test('the commands make a key, send, list, check, and restore on a new machine', async () => {
    const [old, fresh] = [new Product(), new Product()];
    const keyFile = join(folder, 'agency.key');
    const said = (text, code = 0) => ({ code, output: expect.stringContaining(text) });
    try {
      const made = await old.run('store', 'key', keyFile);
      expect(made.output).not.toContain('AGE-SECRET-KEY');
      expect(statSync(keyFile).mode & 0o077).toBe(0);
      env.BACKUP_RECIPIENTS = /BACKUP_RECIPIENTS=(\S+)/.exec(made.output)[1];
      const text = readFileSync(keyFile, 'utf8');
      expect(await old.run('store', 'key', keyFile)).toEqual(said('exists', 1));
      expect(readFileSync(keyFile, 'utf8')).toBe(text);

      const file = await addFile();
      const [lost, changed] = [await addFile(undefined, live, '李明.pdf'), await addFile()];
      expect(await old.runWith({ ...env, DATABASE_URL: live.url }, 'store', 'send')).toEqual(
        said('Sent'),
      );
      const store = (...args) => fresh.runWith(env, 'store', ...args);
      expect(await Promise.all([store('list'), store('check', '--key', keyFile)])).toEqual([
        said((await names())[0]),
        said('opens with this key'),
      ]);
      expect(readdirSync(fresh.folder)).toEqual([]);

      // Every backup shares these objects, so there is no earlier one to turn to.
      const secret = /AGE-SECRET-KEY-\S+/.exec(text)[0];
      const objects = [await keyOf(lost, secret), await keyOf(changed, secret)];
      await Promise.all([remove(objects[0]), write(objects[1], 'Damaged')]);
      expect(await store('restore', '--key', keyFile)).toEqual(said('--skip-damaged-files', 1));
      const restored = await store(
        'restore',
        '--key',
        keyFile,
        '--skip-damaged-files',
        '--take-over',
      );
      expect(restored).toEqual(said('stored_files: id "2", name "李明.pdf"'));
      expect(restored.output.match(/stored_files: id/g)).toHaveLength(2);
      await fresh.start();
      const { rows } = await fresh.query('SELECT bytes FROM stored_files ORDER BY id');
      expect(rows.map(({ bytes }) => bytes)).toEqual([file, Buffer.alloc(0), Buffer.alloc(0)]);
      expect((await fresh.query('SELECT name FROM own_backups')).rows).toEqual([
        { name: (await names())[0] },
      ]);
    } finally {
      await Promise.all([old.remove(), fresh.remove()]);
    }
  });
});

describe('the server', () => {
  let agency;
  afterEach(() => agency.app.close());

  const start = async (changes) => (agency = await startApp(live.url, { ...env, ...changes }));
  const jobs = () => agency.app.get(BackupJobsTask).run();
  async function seen() {
    const staff = await agency.signIn();
    const filter = { alertType: 'backup_failed', isDismissed: false };
    const alerts = (await staff.list('/api/alerts', filter)).map(({ message }) => message);
    return { ...(await staff.get('/api/admin/backups')).body, alerts };
  }

  test('sends on time, checks each week, and alerts on damage, which it mends', async () => {
    const file = await addFile();
    await start({ BACKUP_EVERY_HOURS: '2' });
    await jobs();
    agency.clock.advance(HOUR);
    await jobs();
    const [first] = await names();
    const status = await seen();
    expect(status).toMatchObject({
      store: { lastSent: { backup: first }, lastCheck: { backup: first }, sendError: null },
      alerts: [],
    });
    expect(JSON.stringify([status, agency.log])).not.toMatch(
      new RegExp(`${env.BACKUP_S3_SECRET}|${env.BACKUP_S3_ACCESS_KEY}`),
    );

    const name = await keyOf(file);
    await write(name, (await read(name)).reverse());
    agency.clock.advance(HOUR);
    await jobs();
    expect(await names()).toHaveLength(2);
    expect((await seen()).alerts).toEqual([]);

    agency.clock.advance(7 * DAY);
    await jobs();
    expect(await seen()).toMatchObject({
      store: { lastCheck: { backup: first }, checkError: expect.stringContaining('in its place') },
      alerts: [
        expect.stringMatching(/^Checking the backup in the store failed.*missing or changed/),
      ],
    });
    await expect(check()).resolves.toBeDefined();
    expect(await keys()).not.toContain(name);

    await jobs();
    expect(await seen()).toMatchObject({
      store: { lastCheck: { backup: (await names()).at(-1) }, checkError: null },
      alerts: [],
    });
    expect(
      (await agency.db.query('SELECT job FROM backup_jobs ORDER BY 1')).map(({ job }) => job),
    ).toEqual(['check', 'prune', 'send']);
  });

  test('alerts once while the store hangs, and keeps a nightly backup until it is back', async () => {
    await start({ BACKUP_S3_TIMEOUT: '1', BACKUP_KEEP_NIGHTLY: '0' });
    agency.clock.set(new Date('2027-03-01T01:00Z'));
    const night = () => agency.app.get(NightlyBackupTask).run();
    line.fault = () => true;
    await jobs();
    await jobs();
    await night();
    expect(await seen()).toMatchObject({
      backups: [expect.anything()],
      store: { lastSent: null, sendError: expect.stringContaining('silent for 1 s') },
      alerts: [expect.stringContaining('Sending a backup to the store failed')],
    });
    // As `store send` does.
    line.fault = undefined;
    await run('send', { after: agency.clock.now() - Date.now() });
    expect((await seen()).store.sendError).toBeNull();

    await agency.app.close();
    await start({ BACKUP_KEEP_NIGHTLY: '0' });
    agency.clock.set(new Date('2027-03-01T02:05Z'));
    // As if of a database that was lost before this one was made.
    const name = 'firstday-nightly-2020-01-01.backup';
    copyFileSync(DEMO, join(env.BACKUP_DIR, name));
    utimesSync(join(env.BACKUP_DIR, name), 1, 1);
    await jobs();
    await night();
    expect(await seen()).toMatchObject({
      backups: [{ name }],
      store: { sendError: null },
      alerts: [],
    });

    // What was sent to one place is not claimed for another.
    await agency.app.close();
    await start({ BACKUP_S3_PREFIX: `${env.BACKUP_S3_PREFIX}-moved` });
    expect((await seen()).store.lastSent).toBeNull();
  });

  test('stops in the middle of a run with no alert, and sends nothing before it has an account', async () => {
    await start({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
    await jobs();
    expect(line.requests).toEqual([]);
    await agency.app.close();

    await start();
    const reached = new Promise(
      (resolve) => (line.fault = ({ method }) => method === 'PUT' && !resolve()),
    );
    const running = jobs();
    await reached;
    await Promise.all([agency.app.close(), running]);
    line.fault = undefined;
    await start();
    expect(await seen()).toMatchObject({ store: { sendError: null }, alerts: [] });
    await jobs();
    expect(await names()).toHaveLength(1);
  });
});
