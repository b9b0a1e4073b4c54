import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startEmbeddedPostgres } from '../../backend/dist/platform/database/embedded/embedded-postgres.js';
import { Disk } from './disk.js';

function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** The drill's own PostgreSQL, on a disk of its own where that is allowed. */
export class Database {
  frozen = [];

  async open(folder) {
    this.folder = folder;
    try {
      this.disk = new Disk(`${folder}-disk`);
    } catch {
      // `Site` reports the faults that this rules out.
    }
    this.dataDir = this.disk?.path ?? folder;
    // It brings the server back by itself, as it does under `npm start`.
    this.server = await startEmbeddedPostgres(this.dataDir);
    this.url = this.server.url;
    this.pool = new pg.Pool({ connectionString: this.url, max: 2 }).on('error', () => undefined);
  }

  rows = async (sql, values) => (await this.pool.query(sql, values)).rows;

  /** Runs `work` on a connection of its own, whose closing undoes what was not committed. */
  async withClient(work) {
    const client = new pg.Client(this.url).on('error', () => undefined);
    try {
      await client.connect();
      return await work(client);
    } finally {
      await client.end();
    }
  }

  get pid() {
    return parseInt(readFileSync(join(this.dataDir, 'postgres/postmaster.pid'), 'utf8'));
  }

  /** Returns when the server started. */
  async untilAnswering() {
    for (const deadline = Date.now() + 180_000; Date.now() < deadline; await sleep(300)) {
      const rows = await this.rows('SELECT pg_postmaster_start_time()::text AS at').catch(() => []);
      if (rows[0]) return rows[0].at;
    }
    throw new Error('PostgreSQL did not come back.');
  }

  async restart(name) {
    const before = await this.untilAnswering();
    signal(this.pid, name);
    while ((await this.untilAnswering()) === before) await sleep(100);
  }

  /** The server first, so that it starts no process that would be missed. */
  async freeze() {
    await this.untilAnswering();
    if (this.isClosing) return;
    const { pid } = this;
    this.frozen = [pid];
    signal(pid, 'SIGSTOP');
    const { stdout, error } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
    if (error) throw error;
    this.frozen.push(...(stdout.match(/\d+/g) ?? []).map(Number));
    for (const one of this.frozen) signal(one, 'SIGSTOP');
  }

  thaw() {
    for (const pid of this.frozen.splice(0)) signal(pid, 'SIGCONT');
  }

  /** With `isKept`, its files are left in the folder. */
  async close({ isKept }) {
    this.isClosing = true;
    this.thaw();
    this.disk?.free();
    try {
      await this.server?.stop();
      if (isKept && this.disk) cpSync(this.disk.path, this.folder, { recursive: true });
    } finally {
      this.disk?.remove();
    }
  }
}
