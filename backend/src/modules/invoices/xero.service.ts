import { BadRequestException, Injectable } from '@nestjs/common';
import { Any, Between, EntityManager, IsNull } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { addressesIn } from '../../platform/email-address.js';
import { guarded, toCsv } from '../../platform/files/cells.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import { calendarDate } from '../../shared/dates.js';
import { LIMITS } from '../../shared/limits.js';
import { toDollars } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { XeroQueryDto } from './invoice.dto.js';
import { Invoice } from './invoice.entity.js';

export const TOO_MANY_FOR_XERO = `Xero takes at most ${LIMITS.xeroInvoices} invoices in a file. Choose a shorter period.`;

const dayFirst = (date: string) => date.split('-').reverse().join('/');
const amount = (cents: number) => toDollars(cents).toFixed(2);

/** Xero's sales invoice import. Its amounts include tax, which Xero must be told at import. */
const COLUMNS: Record<string, (invoice: Invoice, accountCode: string) => string> = {
  '*ContactName': ({ document }) => guarded(document.buyer.name),
  // A contact has one address there.
  EmailAddress: ({ document }) => guarded(addressesIn(document.buyer.email)[0] ?? ''),
  '*InvoiceNumber': invoiceNumberOf,
  Reference: ({ document }) => guarded(document.purchaseOrder ?? document.reference ?? ''),
  '*InvoiceDate': ({ issuedOn }) => dayFirst(issuedOn),
  '*DueDate': ({ dueAt, document }) => dayFirst(calendarDate(dueAt, document.seller.timeZone)),
  '*Description': ({ document }) => guarded(document.description),
  '*Quantity': () => '1',
  '*UnitAmount': ({ totalCents }) => amount(totalCents),
  '*AccountCode': (_, accountCode) => accountCode,
  '*TaxType': () => 'GST on Income',
  TaxAmount: ({ gstCents }) => amount(gstCents),
  Currency: () => 'AUD',
};

/** The connection has sent it, or has found it there. */
const IS_IN_XERO = `EXISTS (SELECT FROM xero_invoices link
  WHERE link.invoice_id = row.id AND (link.sent_at IS NOT NULL OR link.xero_id IS NOT NULL))`;

@Injectable()
export class XeroService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  async export({ from, to, accountCode = '200' }: XeroQueryDto, actor: Actor): Promise<NamedBytes> {
    const invoices = await inTransaction(this.db, async (tx) => {
      const taken = await this.take(tx, from ?? '1000-01-01', to ?? '2999-12-31');
      const data = { count: taken.length };
      await this.events.publish(tx, { type: 'invoice.exported_for_xero', actor, data });
      return taken;
    });
    const rows = invoices.map((invoice) =>
      Object.values(COLUMNS).map((cell) => cell(invoice, accountCode)),
    );
    return {
      name: `${['xero-invoices', from, to].filter(Boolean).join('-')}.csv`,
      mediaType: 'text/csv; charset=utf-8',
      bytes: Buffer.from(toCsv([Object.keys(COLUMNS), ...rows])),
    };
  }

  /** Marks those that it returns, so that the connection does not send them too. */
  private async take(tx: EntityManager, from: string, to: string): Promise<Invoice[]> {
    const unsent = () =>
      tx
        .createQueryBuilder(Invoice, 'row')
        .where({ voidedAt: IsNull(), issuedOn: Between(from, to) })
        .andWhere(`NOT ${IS_IN_XERO}`)
        .orderBy('row.number');
    const found = await unsent()
      .select('row.id')
      .limit(LIMITS.xeroInvoices + 1)
      .getMany();
    if (found.length > LIMITS.xeroInvoices) throw new BadRequestException(TOO_MANY_FOR_XERO);

    // The connection claims an invoice under its lock, so they are read again with that held.
    const locked = found.map(({ id }) => id);
    await lockIds(tx, 'invoices', locked);
    const invoices = await unsent()
      .andWhere({ id: Any(locked) })
      .getMany();
    const ids = invoices.map(({ id }) => id);
    await tx.query(
      `INSERT INTO xero_exports SELECT unnest($1::integer[]), $2, true
       ON CONFLICT (invoice_id) DO UPDATE SET exported_at = $2, is_certain = true`,
      [ids, this.clock.now()],
    );
    // The file takes the place of whatever the connection was asked to do, or failed at.
    await tx.query(
      `UPDATE xero_invoices SET is_wanted = false, due_at = $2, changes = changes + 1
       WHERE invoice_id = ANY($1) AND (is_wanted OR error IS NOT NULL)`,
      [ids, this.clock.now()],
    );
    return invoices;
  }
}
