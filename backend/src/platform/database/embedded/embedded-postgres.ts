import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { findFreePort } from '../../config/ports.js';
import { codeOf, messageOf, StartupError } from '../../config/startup-error.js';
import { LOCKS } from '../locks.js';
import { Cluster } from './cluster.js';

const FOLDER_ERRORS: unknown[] = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'ENOENT'];

/**
 * Runs a real PostgreSQL on loopback, with its files and password in `dataDir`. With `mayShare`, a
 * server that another process owns is used and left running.
 */
export async function startEmbeddedPostgres(dataDir: string, { mayShare = false } = {}) {
  const cluster = await Cluster.open(dataDir).catch((error: unknown) => {
    if (/no space left|disk quota/i.test(messageOf(error)))
      throw new StartupError(
        `The disk that holds ${dataDir} is full. Make room, then start again.`,
      );
    if (!FOLDER_ERRORS.includes(codeOf(error))) throw error;
    throw new StartupError(
      `DATA_DIR must be a folder that you can write to (${messageOf(error)}).`,
    );
  });
  const { url, port, client } = await adoptOrStart(cluster);
  if (await takeOwnership(client)) return { url, stop: keepRunning(cluster, port, client) };

  await client.end();
  if (mayShare) return { url, stop: () => Promise.resolve() };
  throw new StartupError(
    `Another Firstday is using ${dataDir}: stop it, or give this one its own DATA_DIR.`,
  );
}

/** The lock dies with its process, so it tells a server in use from one that was orphaned. */
async function takeOwnership(client: pg.Client) {
  const { rows } = await client.query<{ owned: boolean }>(
    'SELECT pg_try_advisory_lock($1) AS owned',
    [LOCKS.embeddedOwner],
  );
  return rows[0]?.owned === true;
}

/** Nothing else would restart a server that dies. Returns the way to stop it for good. */
function keepRunning(cluster: Cluster, port: number, first: pg.Client) {
  let client = first;
  let isStopping = false;
  let reviving = Promise.resolve();

  async function revive() {
    while (!isStopping) {
      try {
        ({ client } = await adoptOrStart(cluster, port));
        await takeOwnership(client);
        watch();
        return;
      } catch {
        // The app reports the database as away meanwhile, and the server's log says why.
        await sleep(2_000);
      }
    }
  }
  function watch() {
    client.once('end', () => {
      reviving = revive();
    });
  }
  watch();

  return async () => {
    isStopping = true;
    await reviving;
    await client.end();
    await cluster.stop();
  };
}

/** A server outlives an app that was killed. It is sound, so it is taken over as it is. */
async function adoptOrStart(cluster: Cluster, wantedPort?: number) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const last = await cluster.lastServer();
    try {
      if (last && (await isPostgres(last.pid))) return await connect(cluster, last.port);
      // Its process id may by now be another program's, which PostgreSQL would take for itself.
      if (last) await cluster.forgetLastServer();
      const port = wantedPort ?? (await findFreePort());
      await cluster.start(port);
      return await connect(cluster, port);
    } catch (error) {
      // The last server may still be starting, stopping or letting go of its shared memory.
      const isPassing =
        ['57P03', 'ECONNREFUSED', 'ECONNRESET'].includes(String(codeOf(error))) ||
        messageOf(error).includes('still in use');
      if (!isPassing || Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

async function connect(cluster: Cluster, port: number) {
  const url = cluster.url(port);
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // The app's own pool reports a lost database; unheard, this event would end the process.
  client.on('error', () => undefined);
  await client.connect();
  return { url, port, client };
}

/** Goes by the command line, which a dead process that was never reaped no longer has. */
async function isPostgres(pid: number) {
  const command =
    process.platform === 'linux'
      ? readFile(`/proc/${pid}/cmdline`, 'utf8')
      : promisify(execFile)('ps', ['-o', 'command=', '-p', String(pid)]).then((ps) => ps.stdout);
  return (await command.catch(() => '')).includes('bin/postgres');
}
