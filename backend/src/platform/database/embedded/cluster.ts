import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../../config/startup-error.js';
import { findPrograms, type RunProgram } from './programs.js';
import { tuning } from './tuning.js';

const USER = 'firstday';

/** The files of the embedded PostgreSQL in a data folder, and the commands that act on them. */
export class Cluster {
  private readonly dir: string;
  private readonly draftDir: string;
  private readonly passwordFile: string;
  private readonly pidFile: string;
  private readonly logFile: string;
  private run: RunProgram;
  private password: string;

  private constructor(dataDir: string) {
    this.dir = join(dataDir, 'postgres');
    this.draftDir = join(dataDir, `postgres.new-${process.pid}`);
    this.passwordFile = join(dataDir, 'postgres.password');
    this.pidFile = join(this.dir, 'postmaster.pid');
    this.logFile = join(this.dir, 'server.log');
  }

  static isIn(dataDir: string): boolean {
    return existsSync(new Cluster(dataDir).dir);
  }

  static async open(dataDir: string): Promise<Cluster> {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const cluster = new Cluster(dataDir);
    cluster.run = await findPrograms(dataDir, () => [cluster.dir, cluster.draftDir]);
    if (!existsSync(cluster.dir)) await cluster.create();
    if (!existsSync(cluster.passwordFile)) {
      throw new StartupError(`The database's password file, ${cluster.passwordFile}, is missing.`);
    }
    cluster.password = (await readFile(cluster.passwordFile, 'utf8')).trim();
    return cluster;
  }

  /** Made aside and renamed, so that an interrupted first start leaves no half-made database. */
  private async create() {
    // A full disk leaves the file empty.
    if (statSync(this.passwordFile, { throwIfNoEntry: false })?.size === 0)
      await rm(this.passwordFile);
    if (!existsSync(this.passwordFile)) {
      const password = randomBytes(24).toString('hex');
      await writeFile(this.passwordFile, password, { mode: 0o600, flag: 'wx', flush: true });
    }
    // In a container, a start that was killed had the same process id.
    await rm(this.draftDir, { recursive: true, force: true });
    await mkdir(this.draftDir, { mode: 0o700 });
    try {
      await this.run('initdb', [
        `--pgdata=${this.draftDir}`,
        `--username=${USER}`,
        `--pwfile=${this.passwordFile}`,
        '--auth=scram-sha-256',
        // Spelled out, as a machine with no LANG would otherwise get SQL_ASCII.
        '--encoding=UTF8',
        '--locale=C',
        '--locale-provider=builtin',
        '--builtin-locale=C.UTF-8',
      ]);
      await rename(this.draftDir, this.dir);
    } finally {
      await rm(this.draftDir, { recursive: true, force: true });
    }
  }

  url(port: number): string {
    return `postgres://${USER}:${this.password}@127.0.0.1:${port}/postgres`;
  }

  /** What the last server to run here wrote down about itself. It may since have died. */
  async lastServer(): Promise<{ pid: number; port: number } | undefined> {
    const lines = (await readFile(this.pidFile, 'utf8').catch(() => '')).split('\n');
    return lines[3] ? { pid: Number(lines[0]), port: Number(lines[3]) } : undefined;
  }

  async forgetLastServer(): Promise<void> {
    await rm(this.pidFile, { force: true });
  }

  /** `pg_ctl` detaches the server, so Ctrl-C reaches only the app, which stops it last. */
  async start(port: number): Promise<void> {
    const settings = { listen_addresses: '127.0.0.1', unix_socket_directories: "''", ...tuning() };
    const flags = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
    const options = `-p ${port} ${flags.join(' ')}`;
    try {
      await this.run('pg_ctl', [
        'start',
        '-D',
        this.dir,
        '-l',
        this.logFile,
        '-t',
        '600',
        '-o',
        options,
      ]);
    } catch {
      const log = await readFile(this.logFile, 'utf8').catch(() => '');
      const reason = [...log.matchAll(/(?:FATAL|PANIC):\s+(.*)/g)].at(-1)?.[1] ?? 'no reason given';
      throw new StartupError(`PostgreSQL did not start (${reason}); see ${this.logFile}.`);
    }
  }

  async stop(): Promise<void> {
    if (existsSync(this.pidFile)) await this.run('pg_ctl', ['stop', '-D', this.dir, '-m', 'fast']);
  }
}
