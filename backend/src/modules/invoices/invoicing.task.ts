import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../core/tasks/task.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { Placement } from '../placements/placement.entity.js';
import { IssuingService } from './issuing.service.js';

const ISSUE_INVOICE = defineTask({
  name: 'invoice.issue',
  label: 'Issuing invoices',
  alertType: 'invoice_held',
  async describe(id, db) {
    const placement = await db.findOneBy(Placement, { id });
    return {
      text: `Issuing the invoice for placement ${id}`,
      about: placement ? { type: 'job_role', id: placement.jobRoleId } : undefined,
    };
  },
});

/** Issues the invoices whose day has come. */
@Injectable()
export class InvoicingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly issuing: IssuingService,
    private readonly placements: PlacementReader,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const started = await this.db.find(Placement, {
      select: { id: true },
      where: { awaitsInvoice: true, startDate: LessThanOrEqual(await this.placements.today()) },
      order: { startDate: 'ASC', id: 'ASC' },
    });
    // One at a time, so that invoices are numbered in order of start date.
    for (const placement of started) await this.tasks.add(this.db, ISSUE_INVOICE, [placement]);
  }

  @OnTask(ISSUE_INVOICE)
  issue({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(Placement, { id }))) return;
      await this.issuing.issueIfDue(tx, await this.placements.lock(tx, id));
    });
  }
}
