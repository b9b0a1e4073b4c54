/**
 * Each fault does its harm, and ends with its `target` running again. It returns whether it bit:
 * whether there is evidence that the product met it. `turn` counts its runs, to vary them.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_SECONDS } from '../../backend/dist/core/tasks/task-claims.js';
import { retryDelay } from '../../backend/dist/core/tasks/task.js';
import { APPLICATION_NAME } from '../../backend/dist/platform/database/connect.js';
import { LOCKS } from '../../backend/dist/platform/database/locks.js';
import { sha256 } from '../../backend/dist/platform/hashing.js';
import { TIMEOUT_SECONDS } from './site.js';

/** How long a fault waits for traffic to meet it. */
const PATIENCE = 20_000;
const PAST_TIMEOUT = TIMEOUT_SECONDS * 1_000 + 700;
const PAST_LEASE = (LEASE_SECONDS + 3) * 1_000;

const inTurn = (turn, choices) => choices[turn % choices.length];

async function until(isSo, patience = PATIENCE) {
  const deadline = Date.now() + patience;
  while (!isSo() && Date.now() < deadline) await sleep(20);
  return Boolean(isSo());
}

/** Whether a process logs a matching line, during `work` or soon after it. */
async function isLogged({ log }, pattern, work) {
  let isSeen = false;
  const look = (line) => (isSeen ||= pattern.test(line));
  log.on('line', look);
  try {
    await work?.();
    return await until(() => isSeen);
  } finally {
    log.off('line', look);
  }
}

const restart =
  (signal) =>
  ({ site }) =>
    isLogged(site, /ECONNREFUSED|57P0|terminat|server conn/, () => site.database.restart(signal));

/** The server stays up, so nothing but the error itself tells Firstday that it should answer 503. */
const dropConnections = ({ site }) =>
  isLogged(site, /57P01|administrator command/, async () => {
    const sql = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = '${APPLICATION_NAME}'
      AND (state <> 'idle' OR random() < 0.1)`;
    for (let times = 0; times < 10; times++)
      await site.database
        .rows(sql)
        .catch(() => undefined)
        .then(() => sleep(100));
  });

const freeze =
  (milliseconds) =>
  async ({ site }) => {
    await site.database.freeze();
    const didBite = await isLogged(site, /Query read timeout/, () => sleep(milliseconds));
    site.database.thaw();
    return didBite;
  };

const lock =
  (statements) =>
  ({ site, turn }) =>
    site.database
      .withClient(async (client) => {
        await client.query(`BEGIN; ${inTurn(turn, statements)}`);
        return isLogged(site, /statement timeout/, () => sleep(PAST_TIMEOUT));
      })
      // It may itself be chosen as the victim of a deadlock.
      .catch(() => false);

async function whileFull({ database }, work) {
  database.disk.fill();
  const topping = setInterval(() => database.disk.topUp(), 100);
  try {
    return await work();
  } finally {
    clearInterval(topping);
    database.disk.free();
    await database.untilAnswering();
  }
}

/** Uses up the write-ahead log's spare segments. PostgreSQL panics when it cannot make another. */
async function exhaustLog(client) {
  for (let segments = 0; segments < 200; segments++) {
    const sql = `SELECT pg_logical_emit_message(true, 'drill', ''), pg_switch_wal()`;
    const error = await client.query(sql).then(
      () => undefined,
      (failure) => failure,
    );
    if (error) return /No space left|terminat|ECONNRESET/.test(error.message);
  }
  return false;
}

async function killAndRestart(site, which) {
  await site.end(which);
  await site.start(which);
}

/** The next call that matches is spoiled. A hang lasts until Firstday gives up. */
const spoil =
  (service, patterns, hows) =>
  async ({ site, turn, stays }) => {
    const [pattern, how] = [
      inTurn(turn, patterns),
      inTurn(Math.floor(turn / patterns.length), hows),
    ];
    const caught = await site.lines[service].spoil(pattern, how, 3 * PATIENCE);
    if (caught) stays(caught.ended);
    return Boolean(caught);
  };

/** What each service is sent, at the moments when losing its answer matters most. */
const CALLS = {
  smtp: ['the mail server', [/(^|\r\n)\.\r\n$/]],
  imap: ['the mailbox', [/ FETCH .*BODY\.PEEK\[\]/, / FETCH /]],
  stripe: ['Stripe', [/^POST /, /^GET \/v1\/checkout\/sessions\//]],
  xero: ['Xero', [/^(PUT|POST) \S+\/Invoices/, /^(PUT|POST) \S+\/Contacts/, /^GET /]],
  receiver: ['the webhook receiver', [/^POST /]],
};

async function renumberMailbox({ site, turn }) {
  const path = inTurn(turn, ['INBOX', 'Sent']);
  const { account, lines, database } = site;
  const folder = account.imap.getMailbox(path);
  if (!(await until(() => folder.messages.length > 0))) return false;
  // Its owner deletes old mail that Firstday has, or a long drill would do little but read it again.
  const stored = await database.rows('SELECT message_id AS id FROM messages').catch(() => []);
  const ids = new Set(stored.map(({ id }) => id));
  folder.messages = folder.messages.filter(
    ({ raw }, at, all) => at >= all.length - 20 || !ids.has(/^Message-ID:\s+(.*)/m.exec(raw)[1]),
  );
  // A server ends its sessions when it renumbers a folder.
  lines.imap.cut();
  account.renumber(path);
  await lines.imap.mend();
  const sql = 'SELECT FROM mailbox_folders WHERE uid_validity = $1 AND path_hash = $2';
  const values = [folder.uidvalidity, sha256(path)];
  const deadline = Date.now() + 3 * PATIENCE;
  while (Date.now() < deadline) {
    await sleep(1_000);
    if ((await database.rows(sql, values).catch(() => [])).length > 0) return true;
  }
  return false;
}

/** Has the next few of the traffic's requests or events go wrong in some way. */
const mishap =
  (kind, count) =>
  async ({ traffic: { mishaps } }) => {
    mishaps[kind] = count;
    await until(() => mishaps[kind] === 0, 3 * PATIENCE);
    const didBite = mishaps[kind] < count;
    mishaps[kind] = 0;
    return didBite;
  };

const of = (target, faults) =>
  Object.entries(faults).map(([name, fault]) => ({ name, target, run: fault, ...fault }));

export const FAULTS = [
  ...of('database', {
    'PostgreSQL restarts': restart('SIGINT'),
    'kill -9 of PostgreSQL': restart('SIGKILL'),
    'PostgreSQL drops its connections': dropConnections,
    'PostgreSQL freezes past the time-outs': freeze(PAST_TIMEOUT),
    'PostgreSQL freezes past the tasks’ leases': { run: freeze(PAST_LEASE), isRare: true },
    'a table is locked past the time-outs': lock(
      ['activity', 'mail_messages', 'firstday_tasks.job', 'invoices', 'webhook_deliveries', 'leads']
        .concat('messages', 'sessions', 'alerts', 'payments', 'interviews', 'enrolments')
        .map((table) => `LOCK TABLE ${table}`),
    ),
    'rows or a lock are held past the time-outs': lock([
      `SELECT pg_advisory_xact_lock(${LOCKS.invoiceNumbers})`,
      'SELECT FROM webhooks FOR UPDATE',
      `SELECT pg_advisory_xact_lock(${LOCKS.messages})`,
      'SELECT FROM stripe_accounts FOR UPDATE',
      'SELECT FROM firstday_tasks.job FOR UPDATE',
    ]),
    'the disk fills': {
      needs: 'disk',
      run: ({ site }) =>
        whileFull(site, () => isLogged(site, /53100|No space/, () => sleep(1_500))),
    },
    'the disk fills, and PostgreSQL panics': {
      needs: 'disk',
      run: ({ site }) =>
        whileFull(site, async () => {
          const didPanic = await site.database.withClient(exhaustLog).catch(() => false);
          await sleep(1_000);
          return didPanic;
        }),
    },
  }),
  ...of('pooler', {
    'kill -9 of the pooler': {
      needs: 'pooler',
      async run({ site }) {
        const refused = new RegExp(`ECONNREFUSED \\S+:${new URL(site.databaseUrls[1]).port}`);
        const didBite = await isLogged(site, refused, () => site.stopPooler());
        await site.startPooler();
        return didBite;
      },
    },
  }),
  ...of('processes', {
    async 'kill -9 of a process during a write'({ site, traffic, turn }) {
      if (!(await until(() => traffic.writing[turn % 2] > 0))) return false;
      await killAndRestart(site, turn % 2);
      return true;
    },
    async 'kill -9 of the process that is sending a message'({ site, turn }) {
      const how = inTurn(turn, ['hang', 'swallow']);
      const caught = await site.lines.smtp.spoil(CALLS.smtp[1][0], how, PATIENCE);
      if (!caught) return false;
      // The line cannot tell whose message it is, but it closes when that process dies.
      let isClosed = false;
      void caught.ended.then(() => (isClosed = true));
      for (const which of [turn % 2, (turn + 1) % 2])
        if (!isClosed) await killAndRestart(site, which);
      return true;
    },
    async 'a process freezes past the time-outs'({ site, traffic, turn }) {
      if (!(await until(() => traffic.writing[turn % 2] > 0))) return false;
      site.processes[turn % 2].kill('SIGSTOP');
      await sleep(PAST_TIMEOUT);
      site.processes[turn % 2].kill('SIGCONT');
      return true;
    },
  }),
  ...of('callers', {
    'callers lose their answers, and ask again': mishap('lostAnswers', 40),
    'callers ask both processes at once': mishap('doubleClicks', 40),
  }),
  ...of('smtp', {
    async 'the mail server refuses'({ site: { mailbox } }) {
      const before = mailbox.refused;
      mailbox.isRefusing = true;
      await sleep(2_000);
      const didBite = await until(() => mailbox.refused > before);
      mailbox.isRefusing = false;
      return didBite;
    },
    async 'the mail server vanishes'({ site }) {
      const line = site.lines.smtp;
      const sql = `SELECT FROM mail_messages WHERE status = 'queued' AND last_error LIKE '%ECONNREFUSED%:${line.port}' AND attempts = 1 AND next_attempt_at > $1`;
      const firstRetry = site.in(retryDelay(1));
      line.cut();
      let didBite = false;
      for (let seconds = 0; !didBite && seconds < 20; seconds += 2) {
        await sleep(2_000);
        didBite = (await site.database.rows(sql, [firstRetry]).catch(() => [])).length > 0;
      }
      await line.mend();
      return didBite;
    },
  }),
  ...Object.entries(CALLS).flatMap(([service, [name, patterns]]) =>
    of(service, {
      [`${name} hangs`]: spoil(service, patterns, ['hang', 'swallow']),
      [`${name} loses a reply`]: spoil(service, patterns, ['lose']),
    }),
  ),
  ...of('imap', { 'the mailbox offers its mail again': renumberMailbox }),
  ...of('stripe events', {
    'Stripe repeats old events, out of order': mishap('repeatedEvents', 2),
    'Stripe’s events never come': mishap('lostEvents', 1),
  }),
];
