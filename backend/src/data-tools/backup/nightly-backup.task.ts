import { mkdir } from 'node:fs/promises';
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
import { NIGHTLY_BACKUPS } from '../../platform/config/backup-variables.js';
import { Config } from '../../platform/config/config.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { tryLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { calendarDate, HOUR } from '../../shared/dates.js';
import { BackupState, nightlyName } from './backup-state.js';
import { BackupWorker } from './worker/backup-worker.js';

const STARTS_AT = 2 * HOUR;
/** A store that has had nothing for this long is not working, however seldom backups are sent. */
const STORE_SILENT_FOR = 25 * HOUR;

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
    private readonly state: BackupState,
    private readonly tasks: TaskQueue,
    private readonly worker: BackupWorker,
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
        if (!(await tryLock(tx, 'nightlyBackup'))) return undefined;
        const night = await this.dueNight();
        // If none is due any more, an earlier failure no longer matters.
        const taking = night ? this.take(nightlyName(night), signal) : Promise.resolve();
        return taking.then(
          async () => {
            await this.events.publish(tx, { type: 'backup.taken', actor: SYSTEM });
            return undefined;
          },
          (error: unknown) =>
            signal.aborted
              ? { retryAt: this.clock.now() }
              : this.report(tx, night ?? '', messageOf(error)),
        );
      },
      { mayIdle: true },
    );
  }

  async lastError(): Promise<string | null> {
    return (await this.taskStatus.failing(TAKE_BACKUP))[0]?.lastError ?? null;
  }

  /** The date of the night whose backup is missing, if it is. */
  private async dueNight() {
    const { timeZone } = await this.settings.get('business');
    const night = calendarDate(this.clock.in(-STARTS_AT), timeZone);
    if ((await this.state.nightlyNames()).includes(nightlyName(night))) return undefined;
    if (await this.isLeftToStore()) return undefined;
    // Backups of a database that was lost and made anew would push the good ones out.
    return (await this.staff.anyExist()) ? night : undefined;
  }

  /** An operator who keeps none still gets them while the store is not working. */
  private async isLeftToStore() {
    if (this.config.nightlyBackupsKept > 0) return false;
    const { send } = await this.state.done();
    return send !== undefined && send.doneAt > this.clock.in(-STORE_SILENT_FOR);
  }

  private async take(name: string, signal: AbortSignal) {
    await mkdir(this.config.backupDir, { recursive: true, mode: 0o700 });
    await this.worker.run({ job: 'takeNightly', file: this.state.pathOf(name) }, signal);

    const others = (await this.state.nightlyNames()).filter((one) => one !== name);
    const kept = this.config.nightlyBackupsKept || NIGHTLY_BACKUPS;
    await this.state.removeNightly(others.slice(kept - 1));
  }

  private async report(tx: EntityManager, night: string, reason: string): Promise<Retry> {
    await this.events.publish(tx, {
      type: 'backup.failed',
      actor: SYSTEM,
      data: { night, reason, folder: this.config.backupDir },
    });
    return { retryAt: this.clock.in(HOUR), error: reason };
  }
}
