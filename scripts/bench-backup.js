// Measures backups to a real S3 server on loopback, by the process that the server would start.
import { execFile, fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { prepare } from './lib/prepare.js';
import { findSeaweed, startSeaweed } from './lib/seaweed.js';
import { ROOT } from './lib/shell.js';

prepare();
findSeaweed();
const built = (path) => import(`../backend/dist/${path}.js`);
const { seed } = await import('./bench/seed.js');
const { withClient } = await built('data-tools/backup/snapshot');
const { makeKeyPair } = await built('data-tools/backup/store/private-keys');
const { NODE_FLAGS } = await built('data-tools/backup/worker/protocol');
const { Config } = await built('platform/config/config');
const { paths } = await built('platform/config/paths');
const { startEmbeddedPostgres } = await built('platform/database/embedded/embedded-postgres');

const LEADS = Number(process.env.LEADS ?? 10_000);
const [RESUMES, RESUME_BYTES] = [2_000, 200_000];
const [HOURS_RUN, BUSY_HOURS, WEEK] = [3, 50, 168];

const folder = mkdtempSync(join(tmpdir(), 'firstday-'));
const megabytes = (bytes) => Number((bytes / 1e6).toFixed(2));
const table = {};

/** Time, processor time and peak memory until `ended`. The last two need Linux. */
async function watch({ pid }, ended) {
  const began = performance.now();
  const seen = {};
  let isRunning = true;
  const waiting = ended.finally(() => (isRunning = false));
  while (isRunning) {
    try {
      const [peak] = /(?<=VmHWM:\s+)\d+/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
      const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13);
      seen['Processor, s'] = (Number(user) + Number(system)) / 100;
      seen['Peak memory, MB'] = Math.round(peak / 1_024);
    } catch {
      // It has just ended.
    }
    await Promise.race([sleep(25), waiting]);
  }
  await waiting;
  return { 'Time, s': Number(((performance.now() - began) / 1_000).toFixed(1)), ...seen };
}

function inWorker(url, work) {
  const child = fork(paths.backupWorker, { execArgv: NODE_FLAGS, serialization: 'advanced' });
  child.send({ work, url, now: new Date() });
  const ended = new Promise((resolve, reject) => {
    child.on('message', ({ result, error }) =>
      result ? resolve() : error && reject(new Error(error)),
    );
    child.on('exit', () => reject(new Error('The worker ended early.')));
  });
  return watch(child, ended).finally(() => child.connected && child.disconnect());
}

/** Edits are spread over the whole table, which is the worst case for chunks. */
async function workForAnHour(db, hour) {
  const chosen = `SELECT id FROM leads ORDER BY md5(id || ' ${hour}') LIMIT 20`;
  await db.query(`UPDATE leads SET updated_at = now() WHERE id IN (${chosen})`);
  await db.query(`INSERT INTO activity (created_at, lead_id, kind, summary, body, subject_label, actor_type, actor_name)
    SELECT now(), id, 'note', 'Added a note', 'Called, and left a message.', 'A lead', 'staff', 'Mia Tran' FROM (${chosen}) chosen`);
  await db.query('UPDATE resumes SET bytes = $1 WHERE id = $2', [randomBytes(RESUME_BYTES), hour]);
}

async function measure(url, seaweed) {
  const { recipient, text } = await makeKeyPair();
  const env = { ...seaweed.env, BACKUP_RECIPIENTS: recipient };
  const settings = new Config(env).backupStore;
  const stored = async () =>
    (await seaweed.list(settings.prefix)).reduce((sum, { size }) => sum + size, 0);
  async function run(label, job) {
    const before = await stored();
    const figures = await inWorker(url, { job, settings });
    const added = (await stored()) - before;
    table[label] = { 'Stored, MB': megabytes(added), ...figures };
    return added;
  }

  // Random, like the pictures and fonts that are most of a real resume, which do not compress.
  await withClient(url, async (db) => {
    for (let id = 1; id <= RESUMES; id++)
      await db.query('UPDATE resumes SET bytes = $1 WHERE id = $2', [
        randomBytes(RESUME_BYTES),
        id,
      ]);
  });
  const first = await run('First backup', 'send');
  const idle = await run('Nothing changed', 'send');
  let busy = 0;
  for (let hour = 1; hour <= HOURS_RUN; hour++) {
    await withClient(url, (db) => workForAnHour(db, hour));
    busy += (await run(`Busy hour ${hour}`, 'send')) / HOURS_RUN;
  }
  await run('Pruning', 'prune');
  await run('Weekly check', 'check');

  writeFileSync(join(folder, 'key'), text);
  const command = [join(ROOT, 'bin/firstday.js'), 'store', 'restore', '--key', 'key'];
  const options = { cwd: folder, env: { ...env, PATH: process.env.PATH, DATA_DIR: 'restored' } };
  const restoring = promisify(execFile)(process.execPath, command, options);
  table.Restore = await watch(restoring.child, restoring);

  const file = join(folder, 'nightly.backup');
  const nightly = await inWorker(url, { job: 'takeNightly', file });
  table['A nightly file'] = { 'Stored, MB': megabytes(statSync(file).size), ...nightly };
  table['Seven of those'] = { 'Stored, MB': megabytes(7 * statSync(file).size) };
  const week = first + BUSY_HOURS * busy + (WEEK - BUSY_HOURS - 1) * idle;
  table['A week of hourly backups, extrapolated'] = { 'Stored, MB': megabytes(week) };
}

let postgres, seaweed;
try {
  await seed(join(folder, 'data'), LEADS);
  postgres = await startEmbeddedPostgres(join(folder, 'data'));
  seaweed = await startSeaweed();
  await measure(postgres.url, seaweed);
} finally {
  await Promise.all([postgres?.stop(), seaweed?.stop()]);
  rmSync(folder, { recursive: true });
}
console.table(table);
