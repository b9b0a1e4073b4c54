import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { formatMoney, toDollars } from '../../../shared/money.js';
import { CreditNote } from '../../invoices/credit-notes/credit-note.entity.js';
import { Refused } from '../connection/failures.js';
import {
  cancellationOf,
  centsOf,
  dayOf,
  isCancelled,
  type XeroCreditNote,
  type XeroInvoice,
} from '../connection/shapes.js';
import { XeroApi } from '../connection/xero-api.js';
import { creditNoteForXero } from './documents.js';
import { CreditNoteLink } from './link.entities.js';
import { occasionOf, type Pair } from './pair.js';
import { type Step, SyncLog } from './sync-log.js';

/** A credit note, with Xero's copy if there is one. */
export interface Credit {
  ours: CreditNote;
  theirs?: XeroCreditNote;
  /** Another of Xero's, which has its number. */
  namesake?: XeroCreditNote;
}

/** Sends an invoice's credit notes, allocates them, and voids them. */
@Injectable()
export class CreditSender {
  constructor(
    private readonly db: EntityManager,
    private readonly api: XeroApi,
    private readonly clock: Clock,
    private readonly log: SyncLog,
  ) {}

  /** Void ones come first, as voiding makes room for the others' allocations. */
  async read(pair: Pair, invoice: XeroInvoice): Promise<Credit[]> {
    const notes = await this.db.find(CreditNote, {
      where: { invoiceId: pair.invoice.id },
      order: { voidedAt: 'ASC', id: 'ASC' },
    });
    const credits: Credit[] = [];
    for (const ours of notes) credits.push({ ours, ...(await this.find(pair, ours, invoice)) });
    return credits;
  }

  /** Returns whether it changed anything in Xero. */
  async send(pair: Pair, credit: Credit, invoice: XeroInvoice): Promise<boolean> {
    const { ours, theirs, namesake } = credit;
    if (ours.voidedAt) return theirs ? this.void(pair, ours, theirs, invoice) : false;
    if (theirs) return this.allocate(pair, ours, theirs, invoice);
    if (isCancelled(invoice)) {
      throw new Refused(
        `${ours.number} was not sent, as its invoice is void in Xero. Void both here too.`,
      );
    }
    if (namesake) {
      throw new Refused(
        `Xero already has a different ${ours.number}, for ${formatMoney(centsOf(namesake.Total))}. Give that one another number in Xero, then retry.`,
      );
    }
    const sent = creditNoteForXero(pair, ours, invoice);
    const write = { occasion: occasionOf(pair) };
    credit.theirs = await this.api.create(pair.link.tenantId, 'CreditNotes', sent, write);
    await this.keep(pair, ours, credit.theirs, 'sent');
    await this.allocate(pair, ours, credit.theirs, invoice);
    return true;
  }

  private async find(pair: Pair, ours: CreditNote, invoice: XeroInvoice) {
    const { tenantId, id: linkId } = pair.link;
    const known = await this.db.findOneBy(CreditNoteLink, { linkId, creditNoteId: ours.id });
    if (known) return { theirs: await this.api.get(tenantId, 'CreditNotes', known.xeroId) };

    const where = `CreditNoteNumber==${JSON.stringify(ours.number)}`;
    const namesakes = (await this.api.list(tenantId, 'CreditNotes', { where })).filter(
      (one) => one.Type === 'ACCRECCREDIT' && !isCancelled(one),
    );
    const same = namesakes.find(
      ({ Total, Contact }) =>
        centsOf(Total) === ours.amountCents && Contact.ContactID === invoice.Contact.ContactID,
    );
    if (!same) return { namesake: namesakes[0] };
    await this.keep(pair, ours, same, 'found');
    return { theirs: await this.api.get(tenantId, 'CreditNotes', same.CreditNoteID) };
  }

  private keep(pair: Pair, ours: CreditNote, { CreditNoteID }: XeroCreditNote, step: Step) {
    const ids = { linkId: pair.link.id, creditNoteId: ours.id, xeroId: CreditNoteID };
    return this.log.note(pair, step, ours.number, (tx) =>
      tx.insert(CreditNoteLink, { ...ids, createdAt: this.clock.now() }),
    );
  }

  /** Xero takes no more than is due. The rest stays there as the client's credit. */
  private async allocate(
    pair: Pair,
    ours: CreditNote,
    theirs: XeroCreditNote,
    invoice: XeroInvoice,
  ) {
    const which = { linkId: pair.link.id, creditNoteId: ours.id };
    const stored = (await this.db.findOneByOrFail(CreditNoteLink, which)).allocatedCents;
    const seen = allocationsOf(theirs, invoice).reduce((sum, one) => sum + centsOf(one.Amount), 0);
    const before = Math.max(stored, seen);
    const isOpen = theirs.Status === 'AUTHORISED' && invoice.Status === 'AUTHORISED';
    const room = isOpen ? Math.min(centsOf(theirs.RemainingCredit), centsOf(invoice.AmountDue)) : 0;
    const cents = Math.max(Math.min(ours.amountCents - before, room), 0);
    if (cents > 0) {
      const allocation = {
        Invoice: { InvoiceID: invoice.InvoiceID },
        Amount: toDollars(cents),
        Date: [dayOf(theirs.Date), dayOf(invoice.Date)].sort()[1],
      };
      await this.api.create(pair.link.tenantId, 'Allocations', allocation, {
        path: `CreditNotes/${theirs.CreditNoteID}/Allocations`,
        occasion: `${occasionOf(pair)} ${before}`,
      });
    }
    if (before + cents !== stored)
      await this.db.update(CreditNoteLink, which, { allocatedCents: before + cents });
    return cents > 0;
  }

  private async void(pair: Pair, ours: CreditNote, theirs: XeroCreditNote, invoice: XeroInvoice) {
    if (isCancelled(theirs)) return false;
    const { tenantId } = pair.link;
    const path = `CreditNotes/${theirs.CreditNoteID}`;
    const allocations = allocationsOf(theirs, invoice);
    if (theirs.Payments?.length || allocations.length < (theirs.Allocations?.length ?? 0)) {
      throw new Refused(
        `${ours.number} cannot be voided in Xero, where it has been refunded or used for another invoice. Undo that there, then retry.`,
      );
    }
    for (const { AllocationID } of allocations)
      await this.api.delete(tenantId, `${path}/Allocations/${AllocationID}`);
    const change = { CreditNoteID: theirs.CreditNoteID, Status: cancellationOf(theirs) };
    await this.api.update(tenantId, 'CreditNotes', change, { path, occasion: occasionOf(pair) });
    await this.log.note(pair, 'voided', ours.number);
    return true;
  }
}

const allocationsOf = ({ Allocations = [] }: XeroCreditNote, { InvoiceID }: XeroInvoice) =>
  Allocations.filter(({ Invoice }) => Invoice.InvoiceID === InvoiceID);
