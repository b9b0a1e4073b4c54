import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { RemindersService } from '../../chasing/reminders/reminders.service.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { invoiceSubject } from '../../invoices/invoice.entity.js';
import { Refused } from '../connection/failures.js';
import { cancellationOf, centsOf, isCancelled, type XeroInvoice } from '../connection/shapes.js';
import { XeroApi } from '../connection/xero-api.js';
import { type Credit, CreditSender } from './credit-sender.js';
import { differencesOf } from './differences.js';
import { fingerprintOf } from './documents.js';
import { entriesOf } from './entries.js';
import { InvoiceSender } from './invoice-sender.js';
import { InvoiceLink } from './link.entities.js';
import { occasionOf, type Pair } from './pair.js';
import { PaymentTaker } from './payment-taker.js';
import { SyncLog } from './sync-log.js';

/**
 * Compares one invoice with Xero, and does whatever is missing on either side. Each step goes by what
 * Xero has now, so it can be cut off anywhere and run again.
 */
@Injectable()
export class InvoiceSync {
  constructor(
    private readonly db: EntityManager,
    private readonly api: XeroApi,
    private readonly credits: CreditSender,
    private readonly events: EventBus,
    private readonly invoices: InvoiceSender,
    private readonly log: SyncLog,
    private readonly payments: PaymentTaker,
    private readonly reminders: RemindersService,
  ) {}

  async run(pair: Pair): Promise<void> {
    let theirs = await this.findOrSend(pair);
    if (!theirs) return;
    const credits = await this.credits.read(pair, theirs);

    // Before any sending, so that payments come back even while Xero refuses something.
    const entries = entriesOf(
      theirs,
      credits.flatMap((credit) => credit.theirs ?? []),
    );
    const reversedCents = await this.payments.take(pair, entries);
    try {
      for (const credit of credits)
        if (await this.credits.send(pair, credit, theirs))
          theirs = await this.read(pair, theirs.InvoiceID);
      if (pair.invoice.voidedAt && !isCancelled(theirs)) theirs = await this.void(pair, theirs);
    } finally {
      await this.store(pair, theirs, credits, reversedCents);
    }
  }

  private async findOrSend(pair: Pair) {
    const xeroId = pair.link.xeroId ?? (await this.invoices.findOrSend(pair));
    if (!xeroId) return undefined;
    const theirs = await this.read(pair, xeroId);
    if (!isCancelled(theirs) || pair.invoice.voidedAt) return theirs;
    const replacementId = await this.invoices.findReplacement(pair);
    return replacementId ? this.read(pair, replacementId) : theirs;
  }

  private read({ link }: Pair, xeroId: string) {
    return this.api.get(link.tenantId, 'Invoices', xeroId);
  }

  private async void(pair: Pair, theirs: XeroInvoice) {
    const { InvoiceID, AmountPaid, AmountCredited } = theirs;
    if (centsOf(AmountPaid) + centsOf(AmountCredited) > 0) {
      throw new Refused(
        'It cannot be voided in Xero, where it has a payment or a credit. Remove that there, then retry.',
      );
    }
    const change = { InvoiceID, Status: cancellationOf(theirs) };
    const write = { path: `Invoices/${InvoiceID}`, occasion: occasionOf(pair) };
    const voided = await this.api.update(pair.link.tenantId, 'Invoices', change, write);
    await this.log.note(pair, 'voided', invoiceNumberOf(pair.invoice));
    return voided;
  }

  private store({ link }: Pair, theirs: XeroInvoice, credits: Credit[], reversedCents: number) {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, link.invoiceId);
      const differences = differencesOf(invoice, theirs, credits, reversedCents);
      await tx.update(InvoiceLink, link.id, {
        differences,
        contactId: theirs.Contact.ContactID,
        xeroStatus: theirs.Status,
        fingerprint: fingerprintOf(theirs),
      });
      // A deleted draft is usually about to be imported again, but a void is someone's decision.
      if (theirs.Status === 'VOIDED' && link.xeroStatus !== 'VOIDED' && invoice.balanceCents > 0)
        await this.reminders.setPaused(invoice.id, true, SYSTEM, tx);
      const found = differences.filter((one) => !link.differences.includes(one));
      // A first reading of years of invoices would be a flood.
      if (found.length === 0 || link.checkedAt === null) return;
      await this.events.publish(tx, {
        type: 'xero.invoice_changed',
        subject: invoiceSubject(invoice),
        actor: SYSTEM,
        data: { invoice, differences: found, isVoid: isCancelled(theirs) },
      });
    });
  }
}
