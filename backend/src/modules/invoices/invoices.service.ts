import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import { BrandService } from '../../core/settings/brand/brand.service.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { assertFresh, findRow, saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FilesService, type NamedBytes } from '../../platform/files/files.service.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { renderInvoice } from './documents/invoice-pdf.js';
import { lockInvoice } from './invoice-locks.js';
import { InvoiceMail } from './invoice-mail.js';
import { IS_VOID, toInvoiceDto, type UpdateInvoiceDto } from './invoice.dto.js';
import { Invoice, invoiceSubject } from './invoice.entity.js';
import { invoicesAt } from './invoices.list.js';
import { PaymentsService } from './payments/payments.service.js';

export const IS_PAID = 'This invoice has been paid. If it has not, mark it unpaid first.';
const HAS_PAYMENTS =
  'This invoice has a payment. Reverse that if it was a mistake, or else issue a credit note.';
const HAS_CREDITS =
  'This invoice has a credit note. Void that first, or credit the rest of the invoice.';
const IS_CLEARING =
  'A bank debit for this invoice is still clearing. Wait until it has been paid or has failed.';

/** What becomes of an invoice after it is issued. */
@Injectable()
export class InvoicesService {
  constructor(
    private readonly db: EntityManager,
    private readonly brand: BrandService,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly files: FilesService,
    private readonly invoiceMail: InvoiceMail,
    private readonly mail: MailService,
    private readonly payments: PaymentsService,
  ) {}

  async list(query: ListQuery) {
    const now = this.clock.now();
    return (await findPage(invoicesAt(this.db, now), query)).map((one) =>
      toInvoiceDto(one, now, this.config.publicUrl),
    );
  }

  async get(id: number, tx = this.db) {
    return this.toDto(await findRow(tx, Invoice, id, 'invoice'));
  }

  toDto(invoice: Invoice) {
    return toInvoiceDto(invoice, this.clock.now(), this.config.publicUrl);
  }

  /** A void one is drawn again to say so, unless the original is asked for. */
  async file(id: number, isOriginal = false): Promise<NamedBytes> {
    const invoice = await findRow(this.db, Invoice, id, 'invoice');
    const { fileId, voidedAt, replacedBy } = invoice;
    if (!voidedAt || isOriginal) return this.files.get(fileId);
    return renderInvoice(invoice, await this.brand.forPrint(), {
      voidedAt,
      replacedBy: replacedBy && invoiceNumberOf(replacedBy),
    });
  }

  markPaid(id: number, { paidOn, updatedAt }: UpdateInvoiceDto, actor: Actor) {
    return this.change(id, async (tx, invoice) => {
      if (paidOn === undefined || paidOn === invoice.paidOn) return;
      assertFresh(invoice, updatedAt);
      await this.payments.setPaidOn(tx, invoice, paidOn, actor);
    });
  }

  void(id: number, reason: string, actor: Actor) {
    return this.change(id, async (tx, invoice) => {
      if (invoice.voidedAt) return;
      if (invoice.paidOn) throw new ConflictException(IS_PAID);
      if (invoice.paidCents !== 0) throw new ConflictException(HAS_PAYMENTS);
      if (invoice.creditedCents > 0) throw new ConflictException(HAS_CREDITS);
      // Its replacement would ask for the same money again.
      if (invoice.clearingCents > 0) throw new ConflictException(IS_CLEARING);
      const now = this.clock.now();
      await saveChanges(tx, invoice, { voidedAt: now, voidReason: reason, balanceCents: 0 }, now);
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

  /** Returns what the sender is told. */
  sendAgain(id: number, actor: Actor, db = this.db): Promise<string> {
    return inTransaction(db, async (tx) => {
      const invoice = await lockInvoice(tx, id);
      if (invoice.voidedAt) throw new ConflictException(IS_VOID);
      if (invoice.paidOn) throw new ConflictException(IS_PAID);
      if (invoice.balanceCents <= 0) throw new ConflictException('This invoice is fully credited.');
      if (invoice.clearingCents > 0) throw new ConflictException(IS_CLEARING);
      await this.invoiceMail.withdraw(tx, invoice, 'issued');
      const to = await this.invoiceMail.send(tx, invoice, 'issued', actor);
      if (!to) throw new ConflictException('Give the client a billing email first.');
      const isHeld = (await this.mail.delivery(tx)) === 'held';
      return isHeld ? 'No mail server is set, so it is held in the Outbox.' : `Sending to ${to}`;
    });
  }

  private change(id: number, work: (tx: EntityManager, invoice: Invoice) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, id);
      await work(tx, invoice);
      return this.toDto(invoice);
    });
  }
}
