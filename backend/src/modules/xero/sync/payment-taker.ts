import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { type Actor, SYSTEM } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { addDays, calendarDate } from '../../../shared/dates.js';
import { PAYMENT_KINDS, type PaymentKind } from '../../../shared/invoices.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { type Invoice, invoiceSubject } from '../../invoices/invoice.entity.js';
import { Ledger, type NewPayment } from '../../invoices/ledger.js';
import { Payment } from '../../invoices/payments/payment.entity.js';
import type { Entry } from './entries.js';
import { InvoiceLink, PaymentLink } from './link.entities.js';
import { isRepeatOf, matchMoney } from './matching.js';
import type { Pair } from './pair.js';

const XERO: Actor = { ...SYSTEM, name: 'Xero' };

/** A receipt for an older payment would only puzzle the client. */
const RECEIPT_DAYS = 14;

const roomFor = (kind: PaymentKind, { balanceCents }: Invoice) =>
  Math.max(kind === 'payment' ? balanceCents : -balanceCents, 0);

const linkedCents = (links: PaymentLink[], isOwn: (link: PaymentLink) => boolean) =>
  links.filter(isOwn).reduce((sum, { amountCents }) => sum + amountCents, 0);

/** Only Stripe's refunds can leave an invoice owing again. */
const isFullRefundOf = (payment: Payment, refund: Payment) =>
  payment.kind === 'payment' &&
  refund.kind === 'refund' &&
  [payment, refund].every(({ source }) => source === 'stripe') &&
  refund.amountCents === payment.amountCents &&
  refund.id > payment.id;

/** Brings Xero's payments into the ledger, so that the same money is there once. */
@Injectable()
export class PaymentTaker implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly ledger: Ledger,
  ) {}

  onModuleInit(): void {
    this.ledger.recogniseWith((...args) => this.recognise(...args));
  }

  /** `entries` are all that Xero has. Returns the cents of them that staff have reversed here. */
  take({ link, invoice: { id } }: Pair, entries: Entry[]): Promise<number> {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, id);
      const payments = await tx.find(Payment, { where: { invoiceId: id }, order: { id: 'ASC' } });
      const hasDeletions = await this.dropStale(tx, invoice, link, entries, payments);
      // On a first reading they are old news, and beside a deletion they are a correction.
      const isNews = link.checkedAt !== null && !hasDeletions;
      for (const kind of PAYMENT_KINDS) {
        const ofKind = entries.filter((entry) => entry.kind === kind);
        const standing = payments.filter((one) => !one.reversedAt);
        await this.match(tx, invoice, link, kind, ofKind, standing);
        for (const entry of await this.unlinked(tx, link, ofKind))
          await this.record(tx, invoice, link, entry, isNews);
      }
      await tx.update(InvoiceLink, link.id, { checkedAt: this.clock.now() });
      const links = await tx.findBy(PaymentLink, { linkId: link.id });
      return linkedCents(links, ({ paymentId }) =>
        payments.some((one) => one.id === paymentId && one.reversedAt),
      );
    });
  }

  /** Undoes the links that no longer hold. Returns whether Xero has deleted anything. */
  private async dropStale(
    tx: EntityManager,
    invoice: Invoice,
    { id: linkId }: InvoiceLink,
    entries: Entry[],
    payments: Payment[],
  ) {
    let hasDeletions = false;
    for (const { id, xeroId, paymentId, amountCents } of await tx.findBy(PaymentLink, { linkId })) {
      const payment = payments.find((one) => one.id === paymentId) as Payment;
      const isDeleted = !entries.some((entry) => entry.xeroId === xeroId);
      // Staff have taken back their own entry, which leaves Xero's to be recorded.
      const wasMistaken = payment.reversedAt !== null && payment.source !== 'xero';
      if (isDeleted || wasMistaken) await tx.delete(PaymentLink, id);
      if (!isDeleted || payment.reversedAt) continue;
      hasDeletions = true;
      if (payment.source === 'xero' && amountCents === payment.amountCents)
        await this.ledger.reverse(tx, invoice, payment, 'Deleted in Xero', XERO);
      else await this.publish(tx, 'xero.payment_unmatched', invoice, payment, XERO);
    }
    return hasDeletions;
  }

  private async match(
    tx: EntityManager,
    invoice: Invoice,
    link: InvoiceLink,
    kind: PaymentKind,
    entries: Entry[],
    payments: Payment[],
  ) {
    const links = await tx.findBy(PaymentLink, { linkId: link.id });
    const here = payments
      .filter((payment) => payment.kind === kind)
      .map((payment) => ({
        payment,
        paidOn: payment.paidOn,
        isDateExact: payment.source === 'stripe' && payment.method === 'card',
        returnedOn: payments.findLast((one) => isFullRefundOf(payment, one))?.paidOn,
        amountCents:
          payment.amountCents - linkedCents(links, (one) => one.paymentId === payment.id),
      }))
      .filter(({ amountCents }) => amountCents > 0);
    const unlinked = await this.unlinked(tx, link, entries);
    const matches = matchMoney(unlinked, here, roomFor(kind, invoice));
    for (const { theirs, ours, amountCents } of matches)
      await this.link(tx, link, { ...theirs, amountCents }, ours.payment);
    for (const payment of new Set(matches.map(({ ours }) => ours.payment)))
      await this.publish(tx, 'xero.payment_matched', invoice, payment, XERO);
  }

  /** The entries, less whatever of each is linked to a payment here. */
  private async unlinked(tx: EntityManager, { id: linkId }: InvoiceLink, entries: Entry[]) {
    const links = await tx.findBy(PaymentLink, { linkId });
    return entries
      .map((entry) => ({
        ...entry,
        amountCents: entry.amountCents - linkedCents(links, (one) => one.xeroId === entry.xeroId),
      }))
      .filter(({ amountCents }) => amountCents > 0);
  }

  private async record(
    tx: EntityManager,
    invoice: Invoice,
    link: InvoiceLink,
    entry: Entry,
    isNews: boolean,
  ) {
    const { xeroId, isAllocation, ...money } = entry;
    const today = this.todayFor(invoice);
    // The links keep each once. An entry can return after a reversal, so its id here is numbered.
    const earlier = await tx.countBy(Payment, { invoiceId: invoice.id });
    const payment = await this.ledger.record(
      tx,
      invoice,
      {
        ...money,
        paidOn: money.paidOn < today ? money.paidOn : today,
        method: 'other',
        source: 'xero',
        externalId: `${xeroId} ${invoice.id}.${earlier + 1}`,
      },
      XERO,
      { sendReceipt: isNews && !isAllocation && money.paidOn >= addDays(today, -RECEIPT_DAYS) },
    );
    await this.link(tx, link, entry, payment);
  }

  private link(
    tx: EntityManager,
    link: InvoiceLink,
    { xeroId, amountCents }: Entry,
    { id }: Payment,
  ) {
    const createdAt = this.clock.now();
    return tx.insert(PaymentLink, {
      linkId: link.id,
      xeroId,
      paymentId: id,
      amountCents,
      createdAt,
    });
  }

  /** Xero's entry becomes the newcomer's, so that it can stand in for only one. */
  private async recognise(tx: EntityManager, invoice: Invoice, arriving: NewPayment, actor: Actor) {
    const { kind, source, method, paidOn, externalId, reference } = arriving;
    if (source === 'xero') return undefined;
    const fromXero = await tx.find(Payment, {
      where: { invoiceId: invoice.id, kind, source: 'xero', reversedAt: IsNull() },
      order: { id: 'ASC' },
    });
    const today = this.todayFor(invoice);
    const twin = fromXero.find((one) => isRepeatOf(one, arriving, roomFor(kind, invoice), today));
    if (!twin) return undefined;
    const details = { source, method, paidOn, externalId, reference: reference ?? twin.reference };
    await tx.update(Payment, twin.id, details);
    Object.assign(twin, details);
    await this.ledger.settle(tx, invoice, actor, () =>
      this.publish(tx, 'xero.payment_matched', invoice, twin, actor),
    );
    return twin;
  }

  private todayFor({ document }: Invoice) {
    return calendarDate(this.clock.now(), document.seller.timeZone);
  }

  private publish(
    tx: EntityManager,
    type: 'xero.payment_matched' | 'xero.payment_unmatched',
    invoice: Invoice,
    payment: Payment,
    actor: Actor,
  ) {
    const subject = invoiceSubject(invoice);
    return this.events.publish(tx, { type, subject, actor, data: { invoice, payment } });
  }
}
