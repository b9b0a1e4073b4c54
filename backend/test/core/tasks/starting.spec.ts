/** These apps run their real schedules. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SchedulerRegistry } from '@nestjs/schedule';
import pg from 'pg';
import { TaskHandlers } from '../../../src/core/tasks/task-handlers.js';
import { restoreBackup } from '../../../src/data-tools/backup/restore-backup.js';
import { takeBackup } from '../../../src/data-tools/backup/take-backup.js';
import { MovableClock } from '../../../src/platform/clock.js';
import { migrate } from '../../../src/platform/database/migrate.js';
import { createDatabase, startApp } from '../../support/agency.js';
import { alteredBackup, at, NULL } from '../../support/first-release.js';
import { MailServer } from '../../support/mail-server.js';
import { until } from '../../support/tasks.js';

const SOURCE = join(import.meta.dirname, '../../../src');
const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
const [oldBackup, newBackup] = ['old.backup', 'new.backup'].map((name) => join(folder, name));
let database, mailbox, waiting;

function leaveWorkWaiting({ mail_messages, proposal_seals: [seal], resumes: [resume] }) {
  const [queued, sending] = mail_messages.filter(({ token_id }) => token_id === NULL);
  Object.assign(queued, { status: 'queued', next_attempt_at: at });
  Object.assign(sending, { status: 'sending', next_attempt_at: at, attempts: '1' });
  Object.assign(seal, { file_id: NULL, sealed_at: NULL });
  Object.assign(resume, { status: 'waiting', attempts: '0', next_attempt_at: at });
  waiting = { queued, sending, seal, resume };
}

function start(runsSchedules) {
  const clock = new MovableClock();
  clock.set(new Date(at));
  const env = { SMTP_URL: mailbox.url, BACKUP_DIR: folder };
  return startApp(database.url, env, clock, { runsSchedules });
}

async function withClient(url, work) {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

async function expectWorkIsDone({ db }) {
  const { queued, sending, seal, resume } = waiting;
  const done = `SELECT FROM mail_messages WHERE id IN (${queued.id}, ${sending.id}) AND status = 'sent'
    UNION ALL SELECT FROM proposal_seals WHERE proposal_id = ${seal.proposal_id} AND file_id IS NOT NULL
    UNION ALL SELECT FROM resumes WHERE id = ${resume.id} AND status = 'read'`;
  await until(async () => (await db.query(done)).length === 4);
  const copiesOf = ({ message_id }) =>
    mailbox.messages.filter(({ messageId }) => messageId === message_id).length;
  expect([queued, sending].map(copiesOf)).toEqual([1, 1]);
}

beforeAll(() => alteredBackup(oldBackup, leaveWorkWaiting));
beforeEach(async () => {
  database = await createDatabase();
  mailbox = await new MailServer().start();
});
afterEach(async () => {
  await mailbox.stop();
  await database.drop();
});
afterAll(() => rmSync(folder, { recursive: true }));

test('work that the first release left waiting is done once, by two processes that start together', async () => {
  // A restore builds that release's tables and upgrades them, as a start does.
  await restoreBackup(database.url, oldBackup);
  const apps = await Promise.all([start(true), start(true)]);
  await expectWorkIsDone(apps[0]).finally(() => Promise.all(apps.map(({ app }) => app.close())));
});

test('a restore drops the tasks that were there, and the work in the backup is done', async () => {
  await restoreBackup(database.url, oldBackup);
  await (await start(false)).app.close();
  await takeBackup(database.url, newBackup, { takenAt: new Date() });
  const countTasks = () =>
    withClient(database.url, async (db) => (await db.query('TABLE firstday_tasks.job')).rowCount);
  // Four that were waiting, and seven resumes to read again.
  expect(await countTasks()).toBe(11);
  await restoreBackup(database.url, newBackup, { force: true });
  expect(await countTasks()).toBe(0);

  const agency = await start(true);
  await expectWorkIsDone(agency).finally(() => agency.app.close());
});

test('every schedule in the source is running, and every type of task has a handler', async () => {
  const sources = readdirSync(SOURCE, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(SOURCE, name), 'utf8'));
  const found = (pattern, nameOf) =>
    sources
      .flatMap((text) => [...text.matchAll(pattern)].map((one) => nameOf(one[1], text)))
      .sort();
  const inClass = (method, text) => `${/^export class (\w+)/m.exec(text)[1]}.${method}`;

  const { app } = await start(true);
  const registry = app.get(SchedulerRegistry);
  const crons = [...registry.getCronJobs()].filter(([, job]) => job.isActive).map(([name]) => name);
  const intervals = registry.getIntervals();
  const handled = app
    .get(TaskHandlers)
    .all()
    .map(({ type }) => type.name);
  await app.close();

  expect(crons.sort()).toEqual(found(/^ +@(?:Scheduled|Cron)\(.*\n +(?:async )?(\w+)/gm, inClass));
  // Named here too, as a schedule that lost its decorator would be missing from both lists above.
  expect(crons).toEqual(
    expect.arrayContaining(
      `CallRemindersTask ChasingTask DeadlinesTask DiskCheckTask DueAlertsTask HeldAdvertsTask InvoicingTask
       MailDispatcher NightlyBackupTask ReadingTask SealingService SignInThrottle`
        .split(/\s+/)
        .map((name) => `${name}.queueDue`),
    ),
  );
  expect(intervals.sort()).toEqual(['TaskWorker.poll', 'TaskWorker.renewLeases']);
  expect(handled.sort()).toEqual(found(/defineTask\(\{\s*name: '(.+?)'/g, (name) => name));
});

test('a user who may not create schemas is told what to ask for, and that is enough', async () => {
  const username = `user_${randomUUID().slice(0, 8)}`;
  const asOwner = (sql) => withClient(database.url, (db) => db.query(sql));
  await asOwner(`CREATE ROLE ${username} LOGIN PASSWORD 'secret'; ALTER SCHEMA public OWNER TO ${username};
    CREATE EXTENSION unaccent; CREATE EXTENSION pg_trgm`);
  const url = Object.assign(new URL(database.url), { username, password: 'secret' }).href;
  const remedy = `CREATE SCHEMA firstday_tasks AUTHORIZATION ${username};`;
  await expect(migrate(url)).rejects.toThrow(remedy);
  await asOwner(remedy);
  await expect(migrate(url)).resolves.toBeUndefined();
});
