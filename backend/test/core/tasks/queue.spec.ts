import { MailDispatcher } from '../../../src/core/mail/mail-dispatcher.js';
import { SEND_MAIL } from '../../../src/core/mail/mail-task.js';
import { LEASE_SECONDS, TaskClaims } from '../../../src/core/tasks/task-claims.js';
import { TaskQueue } from '../../../src/core/tasks/task-queue.js';
import { TaskWorker } from '../../../src/core/tasks/task-worker.js';
import { DeadlinesTask } from '../../../src/modules/proposals/deadlines.task.js';
import { inTransaction } from '../../../src/platform/database/transaction.js';
import { DAY, MINUTE } from '../../../src/shared/dates.js';
import { OWNER, startApp, useAgency } from '../../support/agency.js';
import { lineTo, whileLocked } from '../../support/database-line.js';
import { addProposal, atOnce, newEmail } from '../../support/records.js';
import { tasksOf, until } from '../../support/tasks.js';

const agency = useAgency();
const jobs = () => agency.db.query('SELECT data FROM firstday_tasks.job');
const tryNow = (type) => agency.staff.post(`/api/admin/tasks/${type}/retry`);
const openAlerts = async () =>
  (await agency.staff.list('/api/alerts', { alertType: 'task_failed', isDismissed: false })).map(
    ({ message }) => message,
  );
const drain = () => agency.app.get(TaskWorker).drain('general');

async function invite() {
  const email = newEmail();
  await agency.staff.post('/api/admin/invitations', { email });
  return email;
}

/** Makes the mail server hold each message until `release` is called. */
function stallMail() {
  const stall = { held: 0 };
  const released = new Promise((resolve) => (stall.release = resolve));
  agency.mailbox.beforeAccepting = () => (stall.held++, released);
  return stall;
}

afterEach(async () => {
  agency.mailbox.beforeAccepting = undefined;
  await agency.deliverMail();
});

test('a task commits with its cause, holds only an id, is queued once, and is gone when done', async () => {
  const undone = inTransaction(agency.db, async (tx) => {
    await agency.app.get(TaskQueue).add(tx, SEND_MAIL, [{ id: 999 }]);
    throw new Error('Undone');
  });
  await expect(undone).rejects.toThrow('Undone');
  await invite();
  await atOnce(3, () => agency.app.get(MailDispatcher).queueDue());
  expect(await jobs()).toEqual([{ data: { type: 'mail.send', id: 1 } }]);
  await agency.deliverMail();
  expect(await jobs()).toEqual([]);
});

test('a sign-in link and a proposal overtake a backlog of alerts', async () => {
  for (let count = 0; count < 9; count++)
    await agency.staff.post('/api/alerts', { message: `Alert ${count}` });
  const { id, contactEmail } = await addProposal(agency);
  await agency.staff.post(`/api/admin/proposals/${id}/send-email`);
  await agency.stranger.post('/api/admin/forgot-password', { email: OWNER.email });
  const invited = await invite();

  const stall = stallMail();
  const delivering = agency.deliverMail();
  await until(() => stall.held === 3);
  const first = await agency.staff.list('/api/admin/outbox', { status: 'sending' });
  const during = await tasksOf(agency, 'mail.send');
  stall.release();
  await delivering;
  expect(first.map(({ template, recipient }) => [template, recipient]).sort()).toEqual([
    ['invitation', invited],
    ['password-reset', OWNER.email],
    ['proposal', contactEmail],
  ]);
  expect(during).toMatchObject({ running: 3, waiting: 9, failing: 0 });
});

test('three messages that a dead process held stop other mail only until their leases end', async () => {
  const held = await atOnce(3, invite);
  await atOnce(3, () => agency.app.get(TaskClaims).claim('mail'));
  const emails = [...held, await invite()];
  const copies = () => emails.map((email) => agency.mailbox.to(email).length);
  await agency.deliverMail();
  expect(copies()).toEqual([0, 0, 0, 0]);
  agency.clock.advance(MINUTE / 2 + 1);
  await agency.deliverMail();
  expect(copies()).toEqual([1, 1, 1, 1]);
});

test('a slow task keeps its lease while its process lives', async () => {
  const stall = stallMail();
  await invite();
  const delivering = agency.deliverMail();
  await until(() => stall.held === 1);
  for (let step = 0; step < 3; step++) {
    await agency.app.get(TaskWorker).renewLeases();
    agency.clock.advance(LEASE_SECONDS * 600);
    await agency.app.get(TaskClaims).dueLanes();
  }
  const during = await tasksOf(agency, 'mail.send');
  stall.release();
  await delivering;
  expect(during).toMatchObject({ running: 1, lastError: null });
});

test('a task that an action has locked does not stop the others’ leases being renewed', async () => {
  const stall = stallMail();
  await atOnce(2, invite);
  const delivering = agency.deliverMail();
  await until(() => stall.held === 2);
  const soon = agency.clock.in(10_000);
  agency.clock.set(soon);
  const renewed = await whileLocked(
    agency.db,
    `SELECT FROM firstday_tasks.job WHERE state = 'active' LIMIT 1 FOR UPDATE`,
    async () => {
      await agency.app.get(TaskWorker).renewLeases();
      return agency.db.query('SELECT FROM firstday_tasks.job WHERE started_on >= $1', [soon]);
    },
  );
  stall.release();
  await delivering;
  expect(renewed).toHaveLength(1);
});

test('Settings shows failing mail as the Outbox does, and can try it now', async () => {
  const [delayed, unwanted] = await atOnce(2, invite);
  agency.mailbox.refusals.set(delayed, 451).set(unwanted, 451);
  await agency.deliverMail();
  const messageTo = async (q) => (await agency.staff.list('/api/admin/outbox', { q }))[0];
  await agency.staff.delete(`/api/admin/outbox/${(await messageTo(unwanted)).id}`);
  expect(await tasksOf(agency, 'mail.send')).toEqual({
    type: 'mail.send',
    label: 'Sending email',
    running: 0,
    waiting: 0,
    failing: 1,
    lastError: '451 Mailbox unavailable',
    nextTryAt: (await messageTo(delayed)).nextAttemptAt,
  });

  agency.mailbox.refusals.clear();
  expect((await tryNow('mail.send')).body).toEqual({ retried: 1 });
  await agency.deliverMail();
  expect(agency.mailbox.to(delayed)).toHaveLength(1);
  expect((await tryNow('mail.send')).body).toEqual({ retried: 0 });
  expect((await tryNow('no.such.kind')).status).toBe(404);
});

test.each([
  ['refused', 550, (claims, job) => claims.finish(job)],
  ['delayed', 451, (claims, job) => claims.retry(job, { retryAt: agency.clock.in(DAY) })],
])('Retry is not lost when it is pressed as a %s attempt ends', async (_, code, end) => {
  const email = await invite();
  const claims = agency.app.get(TaskClaims);
  const job = await claims.claim('mail');
  agency.mailbox.refusals.set(email, code);
  await agency.app.get(MailDispatcher).sendIfDue(job.data);
  agency.mailbox.refusals.clear();
  await agency.staff.post(`/api/admin/outbox/${job.data.id}/retry`);
  await end(claims, job);

  await agency.app.get(TaskWorker).drain('mail');
  expect(agency.mailbox.to(email)).toHaveLength(1);
  expect(await tasksOf(agency, 'mail.send')).toBeUndefined();
});

test.each([
  [1, []],
  [3, [expect.stringMatching(/^Sending message \d+ of the Outbox failed/)]],
])(
  'a task whose process died %i times is reported only if that keeps happening',
  async (deaths, expected) => {
    await invite();
    const claims = agency.app.get(TaskClaims);
    for (let death = 0; death < deaths; death++) {
      await claims.claim('mail');
      agency.clock.advance(LEASE_SECONDS * 1_000 + 1);
      await claims.dueLanes();
    }
    const stall = stallMail();
    const delivering = agency.deliverMail();
    await until(() => stall.held > 0);
    const during = await openAlerts();
    stall.release();
    await delivering;
    expect([during, await openAlerts()]).toEqual([expected, []]);
  },
);

test('a schedule whose own query keeps failing alerts once, until it works', async () => {
  const task = agency.app.get(DeadlinesTask);
  const counts = [];
  await agency.db.query('ALTER TABLE proposals RENAME next_reminder_at TO gone');
  for (let run = 0; run < 4; run++) {
    await expect(task.queueDue()).rejects.toThrow('next_reminder_at');
    counts.push((await openAlerts()).length);
  }
  await agency.db.query('ALTER TABLE proposals RENAME gone TO next_reminder_at');
  expect(counts).toEqual([0, 0, 1, 1]);
  expect(await openAlerts()).toEqual([expect.stringContaining('Expiring proposals; Sending')]);
  await task.queueDue();
  expect(await openAlerts()).toEqual([]);
});

test('a schedule’s alert is closed by the process that takes over', async () => {
  await agency.wait(DAY);
  await agency.db.query('ALTER TABLE proposals RENAME next_reminder_at TO gone');
  for (let run = 0; run < 3; run++)
    await expect(agency.app.get(DeadlinesTask).queueDue()).rejects.toThrow();
  await agency.db.query('ALTER TABLE proposals RENAME gone TO next_reminder_at');
  expect(await openAlerts()).toHaveLength(1);
  const { app } = await startApp(agency.database.url);
  await app.get(DeadlinesTask).queueDue();
  await app.close();
  expect(await openAlerts()).toEqual([]);
});

describe('a scheduled task that fails', () => {
  async function failToExpire(count, errcode) {
    await agency.wait(31 * DAY);
    await agency.app.get(DeadlinesTask).run();
    await atOnce(count, () => addProposal(agency));
    await agency.db.query(`
      CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE 'It broke' USING errcode = '${errcode}'; END $$;
      CREATE TRIGGER fault BEFORE UPDATE ON proposals FOR EACH ROW EXECUTE FUNCTION fault()`);
    await agency.wait(31 * DAY);
    await agency.app.get(DeadlinesTask).queueDue();
  }

  async function mend() {
    await agency.db.query('DROP FUNCTION fault CASCADE');
    await tryNow('proposal.expire');
    await drain();
    expect(await tasksOf(agency, 'proposal.expire')).toBeUndefined();
  }

  test('by time-out backs off, alerts once it keeps failing, and closes the alert when it works', async () => {
    await failToExpire(1, 'query_canceled');
    const [waits, alerts] = [[], []];
    for (let attempt = 0; attempt < 8; attempt++) {
      const before = agency.clock.now();
      await drain();
      const { nextTryAt } = await tasksOf(agency, 'proposal.expire');
      waits.push(Math.floor((Date.parse(nextTryAt) - before) / 5_000) * 5);
      alerts.push((await openAlerts()).length);
      agency.clock.set(new Date(nextTryAt));
    }
    expect(waits).toEqual([5, 10, 20, 40, 80, 160, 300, 300]);
    expect(alerts).toEqual([0, 0, 1, 1, 1, 1, 1, 1]);
    await mend();
    expect(await openAlerts()).toEqual([]);
  });

  test('closes its alert even if that is cut off the first time', async () => {
    await failToExpire(1, 'check_violation');
    await drain();
    expect(await openAlerts()).toHaveLength(1);
    await agency.db.query(`DROP TRIGGER fault ON proposals;
      CREATE TRIGGER fault BEFORE UPDATE ON alerts FOR EACH ROW EXECUTE FUNCTION fault()`);
    await tryNow('proposal.expire');
    await drain();
    await agency.db.query('DROP FUNCTION fault CASCADE');
    await agency.wait(MINUTE);
    await drain();
    await drain();
    expect(await openAlerts()).toEqual([]);
  });

  test('for many records raises five alerts, and one for the rest', async () => {
    await failToExpire(8, 'check_violation');
    await drain();
    await agency.app.get(DeadlinesTask).run();
    expect(await tasksOf(agency, 'proposal.expire')).toMatchObject({
      failing: 8,
      lastError: 'It broke',
    });
    expect(await openAlerts()).toEqual([
      expect.stringMatching(/^Expiring proposals failed for more/),
      ...Array(5).fill(expect.stringMatching(/^Expiring .*#\d+ failed/)),
    ]);
    await mend();
  });
});

test('messages that an outage cut off hold up other mail no longer than the outage', async () => {
  const line = await lineTo(agency.database.url);
  const other = await startApp(line.url, { SMTP_URL: agency.mailbox.url }, agency.clock);
  await atOnce(3, invite);
  const stall = stallMail();
  const delivering = other.deliverMail();
  await until(() => stall.held === 3);
  line.cut();
  stall.release();
  await delivering;
  await line.mend();

  const email = await invite();
  await other.app.get(TaskWorker).poll();
  await other.deliverMail();
  await other.app.close();
  line.cut();
  const copies = agency.mailbox.to(email).length;
  await agency.wait(2 * MINUTE);
  expect(copies).toBe(1);
});

test('a process that loses its database mid-task logs little, carries on, and finishes its task to stop', async () => {
  const line = await lineTo(agency.database.url);
  const other = await startApp(line.url, { SMTP_URL: agency.mailbox.url }, agency.clock);
  const worker = other.app.get(TaskWorker);
  const email = await invite();
  let stall = stallMail();
  const delivering = other.deliverMail();
  await until(() => stall.held === 1);
  line.cut();
  stall.release();
  await delivering;
  for (let poll = 0; poll < 10; poll++) await worker.poll();
  // The pool also logs each idle connection that it sees close before a query takes it.
  const logged = other.log.map(({ msg }) => msg).filter((msg) => !/^A connection was/.test(msg));

  await line.mend();
  agency.clock.advance(2 * MINUTE);
  stall = stallMail();
  await worker.poll();
  await until(() => stall.held === 1);
  const closing = other.app.close();
  stall.release();
  await closing;
  line.cut();
  expect(logged).toEqual([
    expect.stringContaining('mail.send'),
    expect.stringContaining('queue could not be reached'),
  ]);
  expect(await agency.staff.list('/api/admin/outbox', { q: email })).toMatchObject([
    { status: 'sent', attempts: 2 },
  ]);
  expect(await tasksOf(agency, 'mail.send')).toBeUndefined();
});
