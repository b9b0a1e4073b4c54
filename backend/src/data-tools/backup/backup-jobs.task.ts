import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Staff } from '../../core/staff/staff.entity.js';
import { StaffService } from '../../core/staff/staff.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { NO_RECORD, type Retry, type Task } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { messageOf } from '../../platform/config/startup-error.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { calendarDate, MINUTE } from '../../shared/dates.js';
import type { JobName } from './backup-jobs.js';
import { BackupState } from './backup-state.js';
import { isDue, JOB_NAMES, JOBS } from './job-rules.js';
import { BackupWorker } from './worker/backup-worker.js';
import type { Work } from './worker/protocol.js';

/** Sends backups to the store, prunes it, and reads backups back. */
@Injectable()
export class BackupJobsTask extends ScheduledTask {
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
    const due = await this.dueWork();
    for (const job of due.keys())
      await this.tasks.add(this.db, JOBS[job].type, [{ id: NO_RECORD }]);
    if (!this.config.backupStore) return;
    // The operator has since done it by command, so its alert should not wait for the next try.
    for (const job of ['send', 'check'] as const) {
      if (!due.has(job) && (await this.lastError(job)))
        await this.tasks.bringForward(this.db, JOBS[job].type, [NO_RECORD]);
    }
  }

  @OnTask(JOBS.send.type)
  send(task: Task): Promise<Retry | undefined> {
    return this.perform('send', task);
  }

  @OnTask(JOBS.check.type)
  check(task: Task): Promise<Retry | undefined> {
    return this.perform('check', task);
  }

  @OnTask(JOBS.prune.type)
  prune(task: Task): Promise<Retry | undefined> {
    return this.perform('prune', task);
  }

  @OnTask(JOBS.checkNightly.type)
  checkNightly(task: Task): Promise<Retry | undefined> {
    return this.perform('checkNightly', task);
  }

  /** Why each job that is still due last failed. One that was since done by command is not failing. */
  async errors(): Promise<Partial<Record<JobName, string | null>>> {
    const errors: Partial<Record<JobName, string | null>> = {};
    for (const job of (await this.dueWork()).keys()) errors[job] = await this.lastError(job);
    return errors;
  }

  private async lastError(job: JobName): Promise<string | null> {
    return (await this.taskStatus.failing(JOBS[job].type))[0]?.lastError ?? null;
  }

  private async dueWork(): Promise<Map<JobName, Work>> {
    const { backupStore: settings } = this.config;
    const [newest] = await this.state.nightlyNames();
    const done = Object.values(await this.state.done());
    const situation = {
      now: this.clock.now(),
      doneAt: Object.fromEntries(done.map(({ job, doneAt }) => [job, doneAt])),
      everyHours: settings?.everyHours,
      hasNightly: newest !== undefined,
    };
    const due = new Map<JobName, Work>();
    for (const job of JOB_NAMES.filter((one) => isDue(one, situation))) {
      if (job === 'checkNightly') due.set(job, { job, file: this.state.pathOf(newest ?? '') });
      else if (settings) due.set(job, { job, settings });
    }
    // A database with no account is waiting to be set up or restored.
    if (due.size > 0 && !(await this.staff.anyExist())) due.clear();
    return due;
  }

  private async perform(job: JobName, { signal }: Task): Promise<Retry | undefined> {
    const work = (await this.dueWork()).get(job);
    if (work) {
      try {
        if ((await this.worker.run(work, signal)) === 'busy')
          return { retryAt: this.clock.in(MINUTE) };
      } catch (error) {
        return signal.aborted ? { retryAt: this.clock.now() } : this.report(job, messageOf(error));
      }
      if (job === 'send' && this.config.nightlyBackupsKept === 0) await this.freeNightlyRoom();
    }
    await inTransaction(this.db, (tx) =>
      this.events.publish(tx, { type: 'backup.job_done', actor: SYSTEM, data: { job } }),
    );
    return undefined;
  }

  /** A file from before this database's first account is of one that was lost, which the store may lack. */
  private async freeNightlyRoom() {
    const [first] = await this.db.find(Staff, { order: { createdAt: 'ASC' }, take: 1 });
    const files = await this.state.nightlyFiles();
    const own = files.filter(({ takenAt }) => first && takenAt > first.createdAt);
    await this.state.removeNightly(own.map(({ name }) => name));
  }

  /** One alert for each run of failures, and another for each day that it lasts. */
  private async report(job: JobName, reason: string): Promise<Retry> {
    const lastDone = (await this.state.done())[job]?.doneAt.toISOString() ?? 'never';
    const { timeZone } = await this.settings.get('business');
    const occasion = `backup ${job} ${lastDone} ${calendarDate(this.clock.now(), timeZone)}`;
    await inTransaction(this.db, (tx) =>
      this.events.publish(tx, {
        type: 'backup.job_failed',
        actor: SYSTEM,
        data: { job, reason, occasion },
      }),
    );
    return { retryAt: this.clock.in(JOBS[job].retry.after), error: reason };
  }
}
