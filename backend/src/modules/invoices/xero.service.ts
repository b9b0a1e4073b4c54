import { BadRequestException, Injectable } from '@nestjs/common';
import { Between, EntityManager, IsNull } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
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
  Reference: ({ document }) => document.reference ?? '',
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

@Injectable()
export class XeroService {
  constructor(
    private readonly db: EntityManager,
    private readonly events: EventBus,
  ) {}

  async export({ from, to, accountCode = '200' }: XeroQueryDto, actor: Actor): Promise<NamedBytes> {
    const invoices = await this.db.find(Invoice, {
      where: { voidedAt: IsNull(), issuedOn: Between(from ?? '1000-01-01', to ?? '2999-12-31') },
      order: { number: 'ASC' },
      take: LIMITS.xeroInvoices + 1,
    });
    if (invoices.length > LIMITS.xeroInvoices) throw new BadRequestException(TOO_MANY_FOR_XERO);

    await this.events.publish(this.db, {
      type: 'invoice.exported_for_xero',
      actor,
      data: { count: invoices.length },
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
}
