import { Injectable } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, IsNull, LessThanOrEqual } from 'typeorm';
import { SYSTEM } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { DueWork, UNLESS_BUSY } from '../alerts/due-work.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { Placement } from '../placements/placement.entity.js';
import { InvoiceMail } from './invoice-mail.js';
import { Invoice, invoiceSubject } from './invoice.entity.js';
import { lockClientOfInvoice } from './invoices.service.js';
import { IssuingService } from './issuing.service.js';

/** Issues the invoices whose day has come, and chases each overdue one once. */
@Injectable()
export class InvoicingTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly dueWork: DueWork,
    private readonly issuing: IssuingService,
    private readonly mail: InvoiceMail,
    private readonly placements: PlacementReader,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    await this.issueDue();
    await this.chaseOverdue();
  }

  private async issueDue() {
    const due = await this.db.find(Placement, {
      select: { id: true, jobRoleId: true },
      where: { awaitsInvoice: true, startDate: LessThanOrEqual(await this.placements.today()) },
      order: { startDate: 'ASC', id: 'ASC' },
    });
    await this.dueWork.forEach(due, {
      alertType: 'invoice_held',
      describe: ({ id }) => `Issuing the invoice for placement ${id}`,
      about: ({ jobRoleId }) => ({ type: 'job_role', id: jobRoleId }),
      act: async (tx, { id }) => this.issuing.issueIfDue(tx, await this.placements.lock(tx, id)),
    });
  }

  private async chaseOverdue() {
    const overdue = {
      dueAt: LessThanOrEqual(this.clock.now()),
      paidOn: IsNull(),
      voidedAt: IsNull(),
      remindedAt: IsNull(),
    };
    await this.dueWork.forEach(await this.db.findBy(Invoice, overdue), {
      describe: ({ number }) => `Sending a reminder of ${invoiceNumberOf(number)}`,
      about: invoiceSubject,
      act: async (tx, { id }) => {
        await lockClientOfInvoice(tx, id);
        const invoice = await tx.findOne(Invoice, { where: { ...overdue, id }, lock: UNLESS_BUSY });
        if (invoice) await this.chase(tx, invoice);
      },
    });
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
