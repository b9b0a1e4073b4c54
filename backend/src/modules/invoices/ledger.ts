import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { sumsOf } from './balances.js';
import { CreditNote } from './credit-notes/credit-note.entity.js';
import { InvoiceMail } from './invoice-mail.js';
import { type Invoice, invoiceSubject } from './invoice.entity.js';
import { Payment } from './payments/payment.entity.js';

export type NewPayment = Pick<Payment, 'kind' | 'amountCents' | 'paidOn' | 'method' | 'source'> &
  Partial<Pick<Payment, 'reference' | 'externalId'>>;

/** Returns the payment that is there already, if a new entry is the same money by another route. */
type Recogniser = (
  tx: EntityManager,
  invoice: Invoice,
  entry: NewPayment,
  actor: Actor,
) => Promise<Payment | undefined>;

/** Oldest first. */
export const standingPayments = (tx: EntityManager, { id }: Invoice): Promise<Payment[]> =>
  tx.find(Payment, {
    where: { invoiceId: id, reversedAt: IsNull() },
    order: { paidOn: 'ASC', kind: 'ASC', id: 'ASC' },
  });

export const standingCredits = (tx: EntityManager, { id }: Invoice): Promise<CreditNote[]> =>
  tx.findBy(CreditNote, { invoiceId: id, voidedAt: IsNull() });

/**
 * The one writer of an invoice's payments and sums. Each method takes a locked invoice, and refuses
 * nothing: money that has moved is recorded, even for an invoice that is paid or void.
 */
@Injectable()
export class Ledger {
  private recognise?: Recogniser;

  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly mail: InvoiceMail,
  ) {}

  recogniseWith(recogniser: Recogniser): void {
    this.recognise = recogniser;
  }

  /**
   * A repeated source and external id returns the payment that is already there. So does the same
   * money by another route, unless the caller knows that it `isNew`.
   */
  async record(
    tx: EntityManager,
    invoice: Invoice,
    { reference = null, externalId = null, ...entry }: NewPayment,
    actor: Actor,
    { sendReceipt, isNew = false }: { sendReceipt: boolean; isNew?: boolean },
  ): Promise<Payment> {
    const known = externalId && (await tx.findOneBy(Payment, { source: entry.source, externalId }));
    if (known) return known;
    const twin =
      !isNew && (await this.recognise?.(tx, invoice, { ...entry, reference, externalId }, actor));
    if (twin) return twin;
    const payment = await tx.save(
      tx.create(Payment, {
        ...entry,
        reference,
        externalId,
        invoiceId: invoice.id,
        createdAt: this.clock.now(),
        receiptIds: [],
      }),
    );
    await this.settle(tx, invoice, actor, async () => {
      const subject = invoiceSubject(invoice);
      const data = { invoice, payment };
      await this.events.publish(tx, { type: 'payment.recorded', subject, actor, data });
    });
    if (payment.kind === 'refund') await this.pauseIfOwing(tx, invoice, payment, actor);
    if (sendReceipt) {
      payment.receiptIds = await this.mail.sendReceipt(tx, invoice, payment, actor);
      await tx.update(Payment, payment.id, { receiptIds: payment.receiptIds });
    }
    return payment;
  }

  /** With `correctsReceipt`, whoever has had its receipt is told to disregard that. */
  async reverse(
    tx: EntityManager,
    invoice: Invoice,
    payment: Payment,
    reason: string | null,
    actor: Actor,
    { correctsReceipt = false } = {},
  ): Promise<void> {
    if (payment.reversedAt) return;
    const reversal = { reversedAt: this.clock.now(), reversalReason: reason };
    await tx.update(Payment, payment.id, reversal);
    Object.assign(payment, reversal);
    await this.settle(tx, invoice, actor, async () => {
      const subject = invoiceSubject(invoice);
      const data = { invoice, payment };
      await this.events.publish(tx, { type: 'payment.reversed', subject, actor, data });
    });
    if (payment.kind === 'refund') await this.liftPause(tx, invoice, actor);
    await this.mail.withdrawReceipt(tx, payment);
    if (correctsReceipt) await this.mail.correctReceipt(tx, invoice, payment, actor);
  }

  /** Works the sums out afresh. `announce` publishes the cause, which comes before its effects. */
  async settle(
    tx: EntityManager,
    invoice: Invoice,
    actor: Actor,
    announce: () => Promise<void>,
  ): Promise<void> {
    const before = { ...invoice };
    const payments = await standingPayments(tx, invoice);
    const sums = sumsOf(invoice, payments, await standingCredits(tx, invoice));
    await saveChanges(tx, invoice, sums, this.clock.now());
    await announce();

    const { paidOn, balanceCents } = sums;
    const about = { subject: invoiceSubject(invoice), actor };
    if (balanceCents <= 0) await this.mail.withdraw(tx, invoice, 'overdue');
    if (paidOn && paidOn !== before.paidOn)
      await this.events.publish(tx, { ...about, type: 'invoice.paid', data: { invoice, paidOn } });
    if (before.paidOn && balanceCents > 0)
      await this.events.publish(tx, { ...about, type: 'invoice.marked_unpaid', data: { invoice } });
  }

  /** A client who has just been refunded should not be chased before staff have had a look. */
  private async pauseIfOwing(tx: EntityManager, invoice: Invoice, refund: Payment, actor: Actor) {
    if (invoice.balanceCents <= 0) return;
    const chasingPausedAt = invoice.chasingPausedAt ?? refund.createdAt;
    await saveChanges(tx, invoice, { chasingPausedAt }, this.clock.now());
    await this.events.publish(tx, {
      type: 'invoice.left_owing',
      subject: invoiceSubject(invoice),
      actor,
      data: { invoice, refund },
    });
  }

  /** A pause that bears a refund's time was the ledger's own, and ends once no refund stands. */
  private async liftPause(tx: EntityManager, invoice: Invoice, actor: Actor) {
    const refunds = await tx.findBy(Payment, { invoiceId: invoice.id, kind: 'refund' });
    const pausedAt = invoice.chasingPausedAt?.getTime();
    const isOwnPause = refunds.some(({ createdAt }) => createdAt.getTime() === pausedAt);
    if (!isOwnPause || refunds.some(({ reversedAt }) => !reversedAt)) return;
    await saveChanges(tx, invoice, { chasingPausedAt: null }, this.clock.now());
    const about = { subject: invoiceSubject(invoice), actor };
    await this.events.publish(tx, { ...about, type: 'invoice.chasing_resumed', data: { invoice } });
  }
}
