import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, NO_RECORD } from '../../core/tasks/task.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { ResumeAllowanceService } from './resume-allowance.service.js';

const REPORT_LOW_DISK = defineTask({ name: 'disk.report', label: 'Warning of low disk space' });

/** Warns of a full disk before an applicant's file is refused. */
@Injectable()
export class DiskCheckTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly allowance: ResumeAllowanceService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    if ((await this.allowance.freeIfLow()) === undefined) return;
    await this.tasks.add(this.db, REPORT_LOW_DISK, [{ id: NO_RECORD }]);
  }

  @OnTask(REPORT_LOW_DISK)
  async report(): Promise<void> {
    const free = await this.allowance.freeIfLow();
    if (free === undefined) return;
    await inTransaction(this.db, (tx) => this.allowance.reportLowDisk(tx, free));
  }
}
