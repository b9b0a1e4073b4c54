import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findFreePort } from '../../backend/dist/platform/config/ports.js';
import { startEmbeddedPostgres } from '../../backend/dist/platform/database/embedded/embedded-postgres.js';
import { ROOT } from './shell.js';

/** `npm run test:package` names an installed command, to be tested in place of the checkout. */
const COMMAND = process.env.FIRSTDAY_COMMAND ?? join(ROOT, 'bin/firstday.js');

export const OWNER = { email: 'owner@example.com', password: 'correct horse battery' };

/** The built product as a process of its own, in a mode-700 folder and with no LANG. */
export class Product {
  folder = mkdtempSync(join(tmpdir(), 'firstday-'));
  output = '';

  /** Returns once it is running or has exited. `script` is `start` or `demo`. */
  async launch(env = {}, script = 'start') {
    this.port ??= await findFreePort();
    this.url = `http://127.0.0.1:${this.port}`;
    this.output = '';
    this.process = spawn(process.execPath, [COMMAND, script], {
      // Away from the project, so that a developer's own .env is not read.
      cwd: this.folder,
      env: { PATH: process.env.PATH, PORT: String(this.port), ...env },
    });
    this.exited = once(this.process, 'close').then(([code]) => code);
    await new Promise((resolve) => {
      const read = (chunk) => {
        this.output += chunk;
        // Only the end is kept, as a benchmark logs a great deal.
        if (this.output.length > 1_000_000) this.output = this.output.slice(-200_000);
        if (chunk.includes('API docs')) resolve();
      };
      this.process.stdout.on('data', read);
      this.process.stderr.on('data', read);
      this.exited.then(resolve);
    });
    return this;
  }

  async start(env, script) {
    await this.launch(env, script);
    if (this.process.exitCode !== null) throw new Error(`Firstday did not start: ${this.output}`);
    return this;
  }

  /** Starts it with an account, and signs in to that for `call`. */
  async startWithOwner(env = {}) {
    await this.start({
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
      LOG_LEVEL: 'error',
      ...env,
    });
    return this.signIn(OWNER);
  }

  async signIn(account) {
    const login = await fetch(`${this.url}/api/admin/login`, {
      method: 'POST',
      body: JSON.stringify(account),
    });
    this.cookie = login.headers.get('set-cookie').split(';')[0];
    return this;
  }

  async call(method, path, body) {
    const answer = await fetch(`${this.url}/api/${path}`, {
      method,
      headers: { cookie: this.cookie },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    if (!answer.ok)
      throw new Error(`${method} ${path} answered ${answer.status}: ${await answer.text()}`);
    return answer.json();
  }

  /** Connects to the running product's embedded database, in its default folder. */
  async withDatabase(use) {
    const { url } = await startEmbeddedPostgres(join(this.folder, 'data'), { mayShare: true });
    const db = new pg.Client(url);
    await db.connect();
    return use(db).finally(() => db.end());
  }

  query(sql, values) {
    return this.withDatabase((db) => db.query(sql, values));
  }

  /** Runs another of the `firstday` commands in the same folder. */
  run(...args) {
    return this.runWith({}, ...args);
  }

  runWith(env, ...args) {
    const options = {
      cwd: this.folder,
      env: { PATH: process.env.PATH, PORT: String(this.port ?? ''), ...env },
    };
    return new Promise((resolve) => {
      execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, output: stdout + stderr }),
      );
    });
  }

  /** The sign-in that the demo printed. */
  get demoAccount() {
    const [, email, password] = this.output.match(/Email +(\S+)\s+Password +(\S+)/);
    return { email, password };
  }

  /** Resident memory. Only Linux knows the peak. */
  megabytes() {
    const { pid } = this.process;
    const status = process.platform === 'linux' ? readFileSync(`/proc/${pid}/status`, 'utf8') : '';
    const read = (name) =>
      Math.round(
        (new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1] ??
          execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1_024,
      );
    return { now: read('VmRSS'), peak: read('VmHWM') };
  }

  /** Resident memory now, with that of the processes that are reading files for it. Linux only. */
  megabytesWithReaders() {
    const read = (path) => {
      try {
        return readFileSync(`/proc/${path}`, 'utf8');
      } catch {
        // The process has just ended.
        return '';
      }
    };
    const { pid } = this.process;
    const readers = read(`${pid}/task/${pid}/children`)
      .split(' ')
      .filter((child) => child && read(`${child}/cmdline`).startsWith(process.execPath));
    const kilobytes = (one) => Number(/VmRSS:\s+(\d+)/.exec(read(`${one}/status`))?.[1] ?? 0);
    return Math.round([pid, ...readers].reduce((sum, one) => sum + kilobytes(one), 0) / 1_024);
  }

  stop(signal = 'SIGINT') {
    this.process.kill(signal);
    return this.exited;
  }

  async remove() {
    if (this.process) await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
