import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { findFreePort } from '../../common/ports.js';
import { codeOf, messageOf, StartupError } from '../../common/startup-error.js';
import { LOCKS } from '../locks.js';
import { Cluster } from './cluster.js';

const FOLDER_ERRORS: unknown[] = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'ENOENT'];

/** Runs a real PostgreSQL on loopback, with its files and password in `dataDir`. */
export async function startEmbeddedPostgres(dataDir: string) {
  const cluster = await Cluster.open(dataDir).catch((error: unknown) => {
    if (!FOLDER_ERRORS.includes(codeOf(error))) throw error;
    throw new StartupError(
      `DATA_DIR must be a folder that you can write to (${messageOf(error)}).`,
    );
  });
  const { url, client } = await adoptOrStart(cluster);

  // The lock dies with its process, so it tells a server in use from one that was orphaned.
  const { rows } = await client.query<{ owned: boolean }>(
    'SELECT pg_try_advisory_lock($1) AS owned',
    [LOCKS.embeddedOwner],
  );
  if (!rows[0]?.owned) {
    await client.end();
    throw new StartupError(
      `Another Firstday is using ${dataDir}: stop it, or give this one its own DATA_DIR.`,
    );
  }
  return {
    url,
    async stop() {
      await client.end();
      await cluster.stop();
    },
  };
}

/** A server outlives an app that was killed. It is sound, so it is taken over as it is. */
async function adoptOrStart(cluster: Cluster) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const last = await cluster.lastServer();
    try {
      if (last && (await isPostgres(last.pid))) return await connect(cluster.url(last.port));
      // Its process id may by now be another program's, which PostgreSQL would take for itself.
      if (last) await cluster.forgetLastServer();
      const port = await findFreePort();
      await cluster.start(port);
      return await connect(cluster.url(port));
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

async function connect(url: string) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // The app's own pool reports a lost database; unheard, this event would end the process.
  client.on('error', () => undefined);
  await client.connect();
  return { url, client };
}

/** Goes by the command line, which a dead process that was never reaped no longer has. */
async function isPostgres(pid: number) {
  const command =
    process.platform === 'linux'
      ? readFile(`/proc/${pid}/cmdline`, 'utf8')
      : promisify(execFile)('ps', ['-o', 'command=', '-p', String(pid)]).then((ps) => ps.stdout);
  return (await command.catch(() => '')).includes('bin/postgres');
}
