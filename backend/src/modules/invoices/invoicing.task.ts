import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, LessThanOrEqual, MoreThan } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, type Task, UNLESS_BUSY } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { Placement } from '../placements/placement.entity.js';
import { lockClientOfInvoice } from './invoice-locks.js';
import { InvoiceMail } from './invoice-mail.js';
import { Invoice, invoiceSubject } from './invoice.entity.js';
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

const CHASE_INVOICE = defineTask({
  name: 'invoice.chase',
  label: 'Sending reminders of overdue invoices',
  async describe(id, db) {
    const invoice = await db.findOneByOrFail(Invoice, { id });
    return {
      text: `Sending a reminder of ${invoiceNumberOf(invoice)}`,
      about: invoiceSubject(invoice),
    };
  },
});

/** Issues the invoices whose day has come, and chases each overdue one once. */
@Injectable()
export class InvoicingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly issuing: IssuingService,
    private readonly mail: InvoiceMail,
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

    const overdue = await this.db.find(Invoice, { select: { id: true }, where: this.overdue() });
    await this.tasks.add(this.db, CHASE_INVOICE, overdue);
  }

  @OnTask(ISSUE_INVOICE)
  issue({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      if (!(await tx.existsBy(Placement, { id }))) return;
      await this.issuing.issueIfDue(tx, await this.placements.lock(tx, id));
    });
  }

  @OnTask(CHASE_INVOICE)
  chaseIfOverdue({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      await lockClientOfInvoice(tx, id);
      const where = { ...this.overdue(), id };
      const invoice = await tx.findOne(Invoice, { where, lock: UNLESS_BUSY });
      if (invoice) await this.chase(tx, invoice);
    });
  }

  private overdue() {
    return {
      dueAt: LessThanOrEqual(this.clock.now()),
      balanceCents: MoreThan(0),
      remindedAt: IsNull(),
    };
  }

  private async chase(tx: EntityManager, invoice: Invoice) {
    await tx.update(Invoice, invoice.id, { remindedAt: this.clock.now() });
    const remindedAddress = await this.mail.send(tx, invoice, 'overdue', SYSTEM);
    await this.events.publish(tx, {
      type: 'invoice.overdue',
      subject: invoiceSubject(invoice),
      actor: SYSTEM,
      data: { invoice, remindedAddress },
    });
  }
}
