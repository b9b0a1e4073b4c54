import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, NO_RECORD, type Retry, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { tryLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { calendarDate, HOUR } from '../../shared/dates.js';
import { takeBackup } from './take-backup.js';

const KEPT = 7;
const STARTS_AT = 2 * HOUR;
const PREFIX = 'firstday-nightly-';
const NAME = new RegExp(`^${PREFIX}\\d{4}-\\d\\d-\\d\\d\\.backup$`);
const nameOf = (night: string) => `${PREFIX}${night}.backup`;

const TAKE_BACKUP = defineTask({
  name: 'backup.take',
  label: 'Taking the nightly backup',
  lane: 'backup',
});

/** The folder is its only record, so a night that was missed is made up at the next start. */
@Injectable()
export class NightlyBackupTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    if (await this.dueNight()) await this.tasks.add(this.db, TAKE_BACKUP, [{ id: NO_RECORD }]);
  }

  @OnTask(TAKE_BACKUP)
  takeIfDue({ signal }: Task): Promise<Retry | undefined> {
    // The transaction only holds the lock, so that one process at a time works on the folder.
    return inTransaction(
      this.db,
      async (tx) => {
        const night = (await tryLock(tx, 'nightlyBackup')) && (await this.dueNight());
        if (!night) return undefined;
        return this.take(nameOf(night), signal).then(
          async () => {
            await this.events.publish(tx, { type: 'backup.taken', actor: SYSTEM });
            return undefined;
          },
          (error: unknown) =>
            signal.aborted
              ? { retryAt: this.clock.now() }
              : this.report(tx, night, messageOf(error)),
        );
      },
      { mayIdle: true },
    );
  }

  async lastError(): Promise<string | null> {
    return (await this.taskStatus.failing(TAKE_BACKUP))[0]?.lastError ?? null;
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

  /** The date of the night whose backup is missing, if it is. */
  private async dueNight() {
    const { timeZone } = await this.settings.get('business');
    const night = calendarDate(this.clock.in(-STARTS_AT), timeZone);
    if ((await this.names()).includes(nameOf(night))) return undefined;
    // Backups of a database that was lost and made anew would push the good ones out.
    return (await this.staff.anyExist()) ? night : undefined;
  }

  private async take(name: string, signal: AbortSignal) {
    const { backupDir } = this.config;
    const { url = '' } = this.db.dataSource.options as { url?: string };
    await mkdir(backupDir, { recursive: true, mode: 0o700 });
    await takeBackup(url, join(backupDir, name), { takenAt: this.clock.now(), signal });

    const others = (await this.names()).filter((one) => NAME.test(one) && one !== name);
    for (const old of others.slice(KEPT - 1)) await rm(join(backupDir, old), { force: true });
  }

  private async report(tx: EntityManager, night: string, reason: string): Promise<Retry> {
    await this.events.publish(tx, {
      type: 'backup.failed',
      actor: SYSTEM,
      data: { night, reason, folder: this.config.backupDir },
    });
    return { retryAt: this.clock.in(HOUR), error: reason };
  }

  private async names() {
    const all = await readdir(this.config.backupDir).catch(() => []);
    return all
      .filter((name) => name.startsWith(PREFIX))
      .sort()
      .reverse();
  }
}
