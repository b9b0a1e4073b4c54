import { Injectable, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, IsNull, LessThanOrEqual } from 'typeorm';
import { labelled } from '../../activity/describe-changes.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { Client } from '../../clients/client.entity.js';
import { SYSTEM } from '../../common/access.js';
import { Clock } from '../../common/clock.js';
import { formatDateTime } from '../../common/dates.js';
import { findRow } from '../../common/editing.js';
import { formatMoney } from '../../common/money.js';
import { messageOf } from '../../common/startup-error.js';
import { invoiceNumberOf } from '../../common/text.js';
import { isConnectionFailure } from '../../database/availability.js';
import { inTransaction } from '../../database/transaction.js';
import { PlacementReader } from '../placement-reader.js';
import { Placement } from '../placement.entity.js';
import { InvoiceMail } from './invoice-mail.js';
import { Invoice, invoiceSubject } from './invoice.entity.js';
import { IssuingService } from './issuing.service.js';

/** Issues the invoices whose day has come, and chases each overdue one once. */
@Injectable()
export class InvoicingTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly alerts: AlertsService,
    private readonly issuing: IssuingService,
    private readonly mail: InvoiceMail,
    private readonly placements: PlacementReader,
  ) {}

  @Cron(CronExpression.EVERY_MINUTE, { waitForCompletion: true })
  async run(): Promise<void> {
    const due = await this.db.find(Placement, {
      select: { id: true },
      where: { awaitsInvoice: true, startDate: LessThanOrEqual(await this.placements.today()) },
      order: { startDate: 'ASC', id: 'ASC' },
    });
    for (const { id } of due) await this.issue(id);
    await inTransaction(this.db, (tx) => this.chase(tx, this.clock.now()));
  }

  /** In a transaction of its own, so that one that fails holds up no other. */
  private async issue(id: number) {
    try {
      await inTransaction(this.db, async (tx) =>
        this.issuing.issueIfDue(tx, await this.placements.lock(tx, id)),
      );
    } catch (error) {
      if (isConnectionFailure(error)) throw error;
      new Logger('Invoices').warn(`Placement ${id} could not be invoiced: ${messageOf(error)}`);
      await inTransaction(this.db, async (tx) => {
        const advice = 'It is tried again each minute, and the server’s log says why it failed.';
        await this.issuing.alertOnce(tx, await this.placements.find(id, tx), 'failed', advice);
      });
    }
  }

  private async chase(tx: EntityManager, now: Date) {
    const overdue = await tx.find(Invoice, {
      where: {
        dueAt: LessThanOrEqual(now),
        paidOn: IsNull(),
        voidedAt: IsNull(),
        remindedAt: IsNull(),
      },
      lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
      take: 200,
    });
    for (const invoice of overdue) {
      const { buyer, seller } = invoice.document;
      await tx.update(Invoice, invoice.id, { remindedAt: now });
      const reminded = await this.mail.send(tx, invoice, 'overdue', SYSTEM);
      await this.alerts.raise(tx, {
        alertType: 'invoice_overdue',
        message: `${invoiceNumberOf(invoice.number)} to ${buyer.name} for ${formatMoney(invoice.totalCents)} is overdue`,
        about: invoiceSubject(invoice),
        owner: (await findRow(tx, Client, invoice.clientCompanyId, 'client')).assignedTo,
        facts: labelled({
          Due: formatDateTime(invoice.dueAt, seller.timeZone),
          'Reminder written to': reminded,
        }),
      });
    }
  }
}
