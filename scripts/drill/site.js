import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { findFreePort } from '../../backend/dist/platform/config/ports.js';
import { startEmbeddedPostgres } from '../../backend/dist/platform/database/embedded/embedded-postgres.js';
import { OWNER } from '../lib/product.js';
import { Mailbox } from './mailbox.js';

/** Two processes, their database and their mail server, and the ways to harm them. */
export class Site {
  folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  mailbox = new Mailbox();
  processes = [];
  /** How each process ended that nobody killed. */
  crashes = [];
  /** What the processes logged of each request that they answered with a 500. */
  serverErrors = [];
  // A Monday, with no holiday that week.
  offset = Date.parse('2027-02-01T10:00+11:00') - Date.now();

  now = () => new Date(Date.now() + this.offset);

  async open() {
    await this.mailbox.open();
    // It brings the server back by itself, as it does under `npm start`.
    this.database = await startEmbeddedPostgres(this.folder);
    this.db = new pg.Pool({ connectionString: this.database.url, max: 1 }).on(
      'error',
      () => undefined,
    );
    this.ports = [await findFreePort(), await findFreePort()];
    await Promise.all([this.start(0), this.start(1)]);
    this.ticking = setInterval(() => this.tick(), 5_000);
  }

  async start(which) {
    const child = fork(new URL('server.js', import.meta.url), {
      cwd: this.folder,
      silent: true,
      env: {
        PORT: this.ports[which],
        PUBLIC_URL: 'http://127.0.0.1',
        DATABASE_URL: this.database.url,
        // Its checks count one message for each alert.
        QUIET_ALERTS: 'false',
        SMTP_URL: `smtp://127.0.0.1:${this.mailbox.port}`,
        ADMIN_EMAIL: OWNER.email,
        ADMIN_PASSWORD: OWNER.password,
        PUBLIC_RATE_LIMIT: 1_000_000,
        LOG_LEVEL: 'error',
        CLOCK_OFFSET: this.offset,
      },
    });
    this.processes[which] = child;
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    child.on('close', () => child.killed || this.crashes.push(errors.slice(-2_000)));
    const isReady = new Promise((resolve) =>
      createInterface(child.stdout).on('line', (line) => {
        if (!line.startsWith('{')) resolve();
        else if (line.includes('"status":500')) this.serverErrors.push(line);
      }),
    );
    await Promise.race([isReady, once(child, 'close')]);
  }

  /** Has both processes run their schedules, after moving their clocks on. */
  tick(milliseconds = 0) {
    this.offset += milliseconds;
    for (const child of this.processes) child.send(this.offset, () => undefined);
  }

  async kill(which) {
    const child = this.processes[which];
    if (child.kill('SIGKILL')) await once(child, 'close');
  }

  async restartDatabase(signal) {
    const pid = () => parseInt(readFileSync(join(this.folder, 'postgres/postmaster.pid'), 'utf8'));
    process.kill(pid(), signal);
    do await sleep(500);
    while (!(await this.db.query('SELECT').catch(() => false)));
  }

  async remove() {
    clearInterval(this.ticking);
    await Promise.all(this.processes.map((_, which) => this.kill(which)));
    await Promise.all([this.mailbox.close(), this.db?.end()]);
    await this.database?.stop();
    rmSync(this.folder, { recursive: true });
  }
}
