import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, findRow, lockRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FilesService, type NamedBytes } from '../../platform/files/files.service.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { PlacementReader } from '../placements/placement-reader.js';
import { InvoiceMail } from './invoice-mail.js';
import { toInvoiceDto, type UpdateInvoiceDto } from './invoice.dto.js';
import { Invoice, invoiceSubject } from './invoice.entity.js';
import { invoicesAt } from './invoices.list.js';

export const IS_VOID = 'This invoice is void.';
export const IS_PAID = 'This invoice has been paid. If it has not, mark it unpaid first.';

/** Before an invoice is locked, as the history and mail that follow refer to its client. */
export async function lockClientOfInvoice(tx: EntityManager, id: number): Promise<void> {
  await tx.query(
    `SELECT FROM client_companies
     WHERE id = (SELECT client_company_id FROM invoices WHERE id = $1) FOR KEY SHARE`,
    [id],
  );
}

async function lockInvoice(tx: EntityManager, id: number): Promise<Invoice> {
  await lockClientOfInvoice(tx, id);
  return lockRow(tx, Invoice, id, 'invoice');
}

/** What becomes of an invoice after it is issued. */
@Injectable()
export class InvoicesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly files: FilesService,
    private readonly invoiceMail: InvoiceMail,
    private readonly mail: MailService,
    private readonly placements: PlacementReader,
  ) {}

  async list(query: ListQuery) {
    const now = this.clock.now();
    return (await findPage(invoicesAt(this.db, now), query)).map((one) => toInvoiceDto(one, now));
  }

  async get(id: number, tx = this.db) {
    return toInvoiceDto(await findRow(tx, Invoice, id, 'invoice'), this.clock.now());
  }

  async file(id: number): Promise<NamedBytes> {
    const { fileId, voidedAt } = await findRow(this.db, Invoice, id, 'invoice');
    const file = await this.files.get(fileId);
    return { ...file, name: voidedAt ? `VOID-${file.name}` : file.name };
  }

  markPaid(id: number, { paidOn, updatedAt }: UpdateInvoiceDto, actor: Actor) {
    return this.change(id, async (tx, invoice) => {
      if (paidOn === undefined || paidOn === invoice.paidOn) return;
      assertFresh(invoice, updatedAt);
      if (invoice.voidedAt) throw new ConflictException(IS_VOID);
      if (paidOn && paidOn > (await this.placements.today(tx))) {
        throw new FieldErrors({ paidOn: 'That date is still to come' });
      }
      // The first, as a client may have paid one that was then corrected.
      const first = await tx.findOneOrFail(Invoice, {
        where: { placementId: invoice.placementId },
        order: { number: 'ASC' },
      });
      if (paidOn && paidOn < first.issuedOn) {
        throw new FieldErrors({
          paidOn: `It was not invoiced until ${formatCalendarDate(first.issuedOn)}`,
        });
      }
      await saveChanges(tx, invoice, { paidOn }, this.clock.now());
      if (paidOn) await this.invoiceMail.withdraw(tx, invoice, 'overdue');
      const subject = invoiceSubject(invoice);
      await this.events.publish(
        tx,
        paidOn
          ? { type: 'invoice.paid', subject, actor, data: { invoice, paidOn } }
          : { type: 'invoice.marked_unpaid', subject, actor, data: { invoice } },
      );
    });
  }

  void(id: number, reason: string, actor: Actor) {
    return this.change(id, async (tx, invoice) => {
      if (invoice.voidedAt) return;
      if (invoice.paidOn) throw new ConflictException(IS_PAID);
      const now = this.clock.now();
      await saveChanges(tx, invoice, { voidedAt: now, voidReason: reason }, now);
      await this.events.publish(tx, {
        type: 'invoice.voided',
        subject: invoiceSubject(invoice),
        actor,
        data: { invoice, reason },
      });
      await this.invoiceMail.withdraw(tx, invoice, 'issued', 'overdue');
      await this.invoiceMail.send(tx, invoice, 'voided', actor);
    });
  }

  sendAgain(id: number, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, id);
      if (invoice.voidedAt) throw new ConflictException(IS_VOID);
      if (invoice.paidOn) throw new ConflictException(IS_PAID);
      await this.invoiceMail.withdraw(tx, invoice, 'issued');
      const to = await this.invoiceMail.send(tx, invoice, 'issued', actor);
      if (!to) throw new ConflictException('Give the client a billing email first.');
      const isHeld = (await this.mail.delivery(tx)) === 'held';
      return {
        success: true,
        message: isHeld
          ? 'No mail server is set, so it is held in the Outbox.'
          : `Sending to ${to}`,
      };
    });
  }

  private change(id: number, work: (tx: EntityManager, invoice: Invoice) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, id);
      await work(tx, invoice);
      return toInvoiceDto(invoice, this.clock.now());
    });
  }
}
