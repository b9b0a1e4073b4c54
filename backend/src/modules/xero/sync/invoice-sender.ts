import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { formatCalendarDate } from '../../../shared/dates.js';
import { formatMoney } from '../../../shared/money.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { Refused } from '../connection/failures.js';
import { centsOf, dayOf, isCancelled, type XeroInvoice } from '../connection/shapes.js';
import { XeroApi } from '../connection/xero-api.js';
import { XeroContacts } from './contacts.js';
import { hasSameDescription, hasSameFigures, invoiceForXero, isSameText } from './documents.js';
import { holdOf } from './holds.js';
import { InvoiceLink, XeroExport } from './link.entities.js';
import { occasionOf, type Pair } from './pair.js';
import { SyncLog } from './sync-log.js';

/** Gets an invoice into Xero once. It always looks first, as an idempotency key lasts only six minutes. */
@Injectable()
export class InvoiceSender {
  constructor(
    private readonly db: EntityManager,
    private readonly api: XeroApi,
    private readonly clock: Clock,
    private readonly contacts: XeroContacts,
    private readonly log: SyncLog,
  ) {}

  /** Returns its id in Xero, or nothing if it is not there and is not to be sent. */
  async findOrSend(pair: Pair): Promise<string | undefined> {
    const { connection, invoice, link } = pair;
    const namesakes = await this.namesakesOf(pair);
    for (const theirs of namesakes)
      if (await this.isSame(pair, theirs)) return this.keep(pair, theirs, link.sentAt !== null);

    const other = namesakes.find((one) => !isCancelled(one));
    if (invoice.voidedAt || (await holdOf(this.db, connection, invoice.id))) {
      const differences = other && !invoice.voidedAt ? [describe(other)] : [];
      await this.db.update(InvoiceLink, link.id, { differences });
      return undefined;
    }
    if (other) {
      throw new Refused(
        `${describe(other)} Give that one another number in Xero, then retry. Or raise the next number in Settings, void this invoice and issue it again.`,
      );
    }
    return this.send(pair);
  }

  /** For one that was cancelled in Xero, and may have been entered or imported there again. */
  async findReplacement(pair: Pair): Promise<string | undefined> {
    for (const theirs of await this.namesakesOf(pair))
      if (!isCancelled(theirs) && (await this.isSame(pair, theirs)))
        return this.keep(pair, theirs, false);
    return undefined;
  }

  /** Xero's sales invoices with its number, void ones last. */
  private async namesakesOf({ invoice, link }: Pair) {
    // Only a paged list has the lines.
    const query = { InvoiceNumbers: invoiceNumberOf(invoice), page: '1' };
    return (await this.api.list(link.tenantId, 'Invoices', query))
      .filter(({ Type, Status }) => Type === 'ACCREC' && Status !== 'DELETED')
      .sort((a, b) => Number(isCancelled(a)) - Number(isCancelled(b)));
  }

  /** A number alone proves nothing, as the agency's Xero has numbered invoices of its own. */
  private async isSame(pair: Pair, theirs: XeroInvoice) {
    const { invoice, link } = pair;
    if (!hasSameFigures(theirs, invoice)) return false;
    const isDescribedAlike = hasSameDescription(theirs, invoice);
    const { ContactID, Name } = theirs.Contact;
    const isToBuyer = async () =>
      ContactID === link.contactId ||
      isSameText(Name, invoice.document.buyer.name) ||
      ContactID === (await this.contacts.find(pair))?.ContactID;
    // One that is known to have gone there may have been tidied since.
    const hasGone = link.sentAt ?? (await this.db.existsBy(XeroExport, { invoiceId: invoice.id }));
    return hasGone ? isDescribedAlike || isToBuyer() : isDescribedAlike && isToBuyer();
  }

  private async send(pair: Pair) {
    const { connection, invoice, link } = pair;
    const contactId = await this.contacts.findOrCreate(pair);
    // Under the invoice's lock, which an export takes too, so that only one of the two has it.
    const isOurs = await inTransaction(this.db, async (tx) => {
      const { voidedAt } = await lockInvoice(tx, invoice.id);
      if (voidedAt ?? (await holdOf(tx, connection, invoice.id))) return false;
      await tx.update(InvoiceLink, link.id, { contactId, sentAt: this.clock.now() });
      return true;
    });
    if (!isOurs) return undefined;
    try {
      const sent = invoiceForXero(pair, contactId);
      const write = { occasion: occasionOf(pair) };
      return await this.keep(
        pair,
        await this.api.create(link.tenantId, 'Invoices', sent, write),
        true,
      );
    } catch (error) {
      // Xero does not have it, so it may go by file.
      if (error instanceof Refused) await this.db.update(InvoiceLink, link.id, { sentAt: null });
      throw error;
    }
  }

  private async keep(pair: Pair, { InvoiceID, Contact }: XeroInvoice, wasSent: boolean) {
    const ids = { xeroId: InvoiceID, contactId: Contact.ContactID, differences: [] };
    const number = invoiceNumberOf(pair.invoice);
    await this.log.note(pair, wasSent ? 'sent' : 'found', number, (tx) =>
      tx.update(InvoiceLink, pair.link.id, ids),
    );
    return InvoiceID;
  }
}

const describe = ({ InvoiceNumber = '', Contact, Total, Date }: XeroInvoice) =>
  `Xero already has a different ${InvoiceNumber}, to ${Contact.Name ?? 'another contact'} for ${formatMoney(centsOf(Total))} on ${formatCalendarDate(dayOf(Date))}.`;
