import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { tryLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { Rounds } from '../../platform/rounds.js';
import { calendarDate, HOUR } from '../../shared/dates.js';
import { takeBackup, UNFINISHED } from './take-backup.js';

const KEPT = 7;
const STARTS_AT = 2 * HOUR;
const PREFIX = 'firstday-nightly-';
const NAME = new RegExp(`^${PREFIX}\\d{4}-\\d\\d-\\d\\d\\.backup$`);

/** The folder is its only record, so a night that was missed is made up at the next start. */
@Injectable()
export class NightlyBackupTask implements BeforeApplicationShutdown {
  private readonly rounds = new Rounds('Backup', () => this.takeIfDue());
  private readonly stopping = new AbortController();
  private failure?: { at: Date; reason: string };

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE)
  run(): Promise<void> {
    return this.rounds.run();
  }

  beforeApplicationShutdown() {
    this.stopping.abort();
    return this.rounds.stop();
  }

  get lastError(): string | null {
    return this.failure?.reason ?? null;
  }

  /** Newest first. */
  async list() {
    const names = (await this.names()).filter((name) => NAME.test(name));
    return Promise.all(
      names.map(async (name) => {
        const { size, mtime } = await stat(join(this.config.backupDir, name));
        return { name, bytes: size, takenAt: mtime };
      }),
    );
  }

  private async takeIfDue() {
    if (this.failure && this.failure.at > this.clock.in(-HOUR)) return;
    const { timeZone } = await this.settings.get('business');
    const night = calendarDate(this.clock.in(-STARTS_AT), timeZone);
    // Backups of a database that was lost and made anew would push the good ones out.
    if (!(await this.staff.anyExist())) return;

    // The transaction only holds the lock, so that one process at a time works on the folder.
    await inTransaction(
      this.db,
      async (tx) => {
        const name = `${PREFIX}${night}.backup`;
        if (!(await tryLock(tx, 'nightlyBackup')) || (await this.names()).includes(name)) return;
        await this.take(name).catch((error: unknown) => this.report(tx, night, messageOf(error)));
      },
      { mayIdle: true },
    );
  }

  private async take(name: string) {
    const { backupDir } = this.config;
    const { url = '' } = this.db.dataSource.options as { url?: string };
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    // First, as what a killed backup left may be the room that this one needs.
    await this.remove((await this.names()).filter((one) => one.endsWith(UNFINISHED)));
    await takeBackup(url, join(backupDir, name), {
      takenAt: this.clock.now(),
      signal: this.stopping.signal,
    });
    this.failure = undefined;

    const others = (await this.names()).filter((one) => NAME.test(one) && one !== name);
    await this.remove(others.slice(KEPT - 1));
  }

  private async remove(names: string[]) {
    for (const name of names) await rm(join(this.config.backupDir, name), { force: true });
  }

  private async report(tx: EntityManager, night: string, reason: string) {
    if (this.stopping.signal.aborted) return;
    this.failure = { at: this.clock.now(), reason };
    await this.events.publish(tx, {
      type: 'backup.failed',
      actor: SYSTEM,
      data: { night, reason, folder: this.config.backupDir },
    });
  }

  private async names() {
    const all = await readdir(this.config.backupDir).catch(() => []);
    return all
      .filter((name) => name.startsWith(PREFIX))
      .sort()
      .reverse();
  }
}
