import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { findFreePort } from '../../backend/dist/platform/config/ports.js';
import { addDays, calendarDate } from '../../backend/dist/shared/dates.js';
import { startPgBouncer } from '../../backend/interop/support/pgbouncer.js';
import { OWNER } from '../lib/product.js';
import { Database } from './database.js';
import { startOutside } from './outside.js';

/** The processes' `DATABASE_TIMEOUT`. At the default of 30, a thousand faults would take hours. */
export const TIMEOUT_SECONDS = 3;

/** A Monday, with no holiday in that fortnight. */
export const FIRST_MORNING = Date.parse('2027-02-01T10:00+11:00');

/** Two processes, one of them behind a pooler, with their database and their outside services. */
export class Site {
  folder = mkdtempSync(join(tmpdir(), 'firstday-drill-'));
  database = new Database();
  processes = [];
  /** Emits each `line` that a process logs. */
  log = new EventEmitter().setMaxListeners(0);
  /** How each process ended that nobody killed. */
  crashes = [];
  /** Why this machine cannot run the faults that need a `disk` or a `pooler`. */
  lacks = {};
  backlog = 0;
  offset = FIRST_MORNING - Date.now();

  now = () => new Date(Date.now() + this.offset);
  in = (milliseconds) => new Date(Date.now() + this.offset + milliseconds);
  day = (ahead = 0) => addDays(calendarDate(this.now(), 'Australia/Melbourne'), ahead);

  async open() {
    Object.assign(this, await startOutside(this));
    await this.database.open(join(this.folder, 'data'));
    if (!this.database.disk) this.lacks.disk = 'it needs root on Linux, to mount a tmpfs';
    this.pooler = await startPgBouncer(this.database.url).catch((error) => {
      if (error.code !== 'ENOENT') throw error;
      this.lacks.pooler = 'pgbouncer is not on the PATH';
    });
    this.databaseUrls = [this.database.url, this.pooler?.url ?? this.database.url];
    this.ports = [await findFreePort(), await findFreePort()];
    await this.start(0);
    await this.start(1);
    this.ticking = setInterval(() => {
      this.tick();
      this.measureBacklog().catch(() => undefined);
    }, 5_000);
  }

  /** The tasks that are due or running. A failed backup waits an hour, and the drill does not judge it. */
  async tasksDue() {
    const sql = `SELECT count(*)::integer FROM firstday_tasks.job
      WHERE name <> 'backup' AND (state = 'active' OR start_after <= $1)`;
    return (await this.database.rows(sql, [this.now()]))[0].count;
  }

  /** Xero and a webhook each have one task, however much waits for them. */
  async measureBacklog() {
    const sql = `SELECT FROM xero_invoices WHERE due_at <= $1
      UNION ALL SELECT FROM webhook_deliveries WHERE next_attempt_at <= $1`;
    this.backlog = (await this.tasksDue()) + (await this.database.rows(sql, [this.now()])).length;
  }

  /** One log has the faults and all that the processes print, in order. */
  note(source, line) {
    appendFileSync(
      join(this.folder, 'drill.log'),
      `${new Date().toISOString()} ${source} ${line}\n`,
    );
  }

  /** As a service manager would, it tries again if another fault stops the process from starting. */
  async start(which) {
    for (let tries = 1; !this.closing && !(await this.launch(which)); tries++) {
      if (tries === 60) throw new Error(`Process ${which} does not start.`);
      await sleep(1_000);
    }
    this.tick();
  }

  launch(which) {
    const child = fork(new URL('server.js', import.meta.url), {
      cwd: this.folder,
      silent: true,
      env: {
        PORT: this.ports[which],
        PUBLIC_URL: `http://127.0.0.1:${this.ports[0]}`,
        DATABASE_URL: this.databaseUrls[which],
        DATABASE_TIMEOUT: TIMEOUT_SECONDS,
        BACKUP_DIR: 'backups',
        // Its checks count one message for each alert.
        QUIET_ALERTS: 'false',
        SMTP_URL: `smtp://127.0.0.1:${this.lines.smtp.port}`,
        STRIPE_API_URL: this.lines.stripe.url,
        XERO_URL: this.lines.xero.url,
        ALLOW_PRIVATE_URLS: 'true',
        ADMIN_EMAIL: OWNER.email,
        ADMIN_PASSWORD: OWNER.password,
        PUBLIC_RATE_LIMIT: 1_000_000,
        LOG_LEVEL: 'warn',
        CLOCK_OFFSET: this.offset,
      },
    });
    this.processes[which] = child;
    return new Promise((resolve) => {
      let isUp = false;
      for (const output of [child.stdout, child.stderr])
        createInterface(output).on('line', (line) => {
          this.note(`process-${which}`, line);
          this.log.emit('line', line);
          if (line.startsWith('Firstday is running')) resolve((isUp = true));
        });
      child.on('close', (code, signal) => {
        if (isUp && !child.isEnded) this.crashes.push({ which, code, signal, at: new Date() });
        resolve(false);
      });
    });
  }

  /** Has both processes run their schedules, after moving their clocks on. */
  tick(milliseconds = 0) {
    this.offset += milliseconds;
    for (const child of this.processes) child.send(this.offset, () => undefined);
  }

  async end(which, signal = 'SIGKILL') {
    const child = Object.assign(this.processes[which], { isEnded: true });
    if (child.kill(signal)) await once(child, 'close');
  }

  async stopProcesses(signal) {
    clearInterval(this.ticking);
    await Promise.all(this.processes.map((_, which) => this.end(which, signal)));
  }

  async stopPooler() {
    const { pooler } = this;
    this.pooler = undefined;
    await pooler?.stop();
  }

  async startPooler() {
    if (this.closing) return;
    this.pooler = await startPgBouncer(this.database.url, new URL(this.databaseUrls[1]).port);
  }

  close({ isKept }) {
    return (this.closing ??= (async () => {
      await this.stopProcesses('SIGKILL');
      await this.stopPooler();
      await this.database.close({ isKept });
      if (!isKept) return rmSync(this.folder, { recursive: true });
      console.log(`The log and the database are kept in ${this.folder}.`);
    })());
  }
}
