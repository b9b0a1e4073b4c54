import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { BackupState } from '../src/data-tools/backup/backup-state.js';
import { NightlyBackupTask } from '../src/data-tools/backup/nightly-backup.task.js';
import { inTransaction } from '../src/platform/database/transaction.js';
import { createDatabase, startApp } from '../test/support/agency.js';
import { sign } from '../test/support/billing.js';
import { MailServer } from '../test/support/mail-server.js';
import { addProposal, atOnce, enquiry } from '../test/support/records.js';
import { startPgBouncer } from './support/pgbouncer.js';

const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
let database, pooler, mailbox, agency;

async function start() {
  agency = await startApp(pooler.url, { BACKUP_DIR: folder, SMTP_URL: mailbox.url });
  agency.staff = await agency.signIn();
}

beforeAll(async () => {
  database = await createDatabase();
  pooler = await startPgBouncer(database.url);
  mailbox = await new MailServer().start();
  await start();
});
afterAll(async () => {
  await agency.app.close();
  await mailbox.stop();
  await pooler.stop();
  await database.drop();
  rmSync(folder, { recursive: true });
});

test('enquiries, lists and a signature work in transaction mode', async () => {
  const sent = await atOnce(20, () => agency.stranger.post('/api/contact', enquiry()));
  expect(sent.map(({ status }) => status)).toEqual(Array(20).fill(200));
  expect(await agency.staff.list('/api/leads', { q: 'citizen' })).toHaveLength(20);
  expect(await sign(agency, await addProposal(agency))).toMatchObject({ status: 'active' });
});

test('the change marker moves with a commit, and only then', async () => {
  const marker = async () => (await agency.staff.get('/api/admin/changes')).body.marker;
  const before = await marker();
  const [{ id }] = await agency.staff.list('/api/leads');
  expect(await marker()).toBe(before);
  await agency.staff.put(`/api/leads/${id}`, { companyName: 'Pooled' });
  expect(await marker()).not.toBe(before);
});

test('tasks are claimed, retried and finished in transaction mode', async () => {
  const [{ email }] = await agency.staff.list('/api/leads');
  mailbox.refusals.set(email, 451);
  await agency.sealDue();
  await agency.deliverMail();
  const kinds = async () => (await agency.staff.get('/api/admin/tasks')).body.kinds;
  expect(await kinds()).toMatchObject([{ type: 'mail.send', failing: 1, waiting: 0 }]);

  mailbox.refusals.clear();
  await agency.staff.post('/api/admin/tasks/mail.send/retry');
  await agency.deliverMail();
  expect(mailbox.to(email)).toHaveLength(1);
  expect(await kinds()).toEqual([]);
});

test('each transaction has time limits, and leaves none behind for other programs', async () => {
  const show = 'SHOW statement_timeout';
  expect(await inTransaction(agency.db, (tx) => tx.query(show))).toEqual([
    { statement_timeout: '24s' },
  ]);
  const others = await atOnce(10, () => agency.db.query(show));
  expect(others.flat().filter(({ statement_timeout }) => statement_timeout !== '0')).toEqual([]);
});

test('a backup leaves no lock behind, and a restart follows it', async () => {
  const nightly = agency.app.get(NightlyBackupTask);
  await nightly.run();
  expect(await agency.app.get(BackupState).nightlyFiles()).toHaveLength(1);
  await agency.app.close();

  const direct = new pg.Client(database.url);
  await direct.connect();
  const { rows } = await direct.query(`SELECT objid FROM pg_locks JOIN pg_database ON oid = database
    WHERE locktype = 'advisory' AND datname = current_database()`);
  await direct.end();
  await start();
  expect(rows).toEqual([]);
  expect(await agency.staff.list('/api/leads')).toHaveLength(20);
});
