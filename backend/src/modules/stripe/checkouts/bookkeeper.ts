import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { Clock } from '../../../platform/clock.js';
import { changesTo, saveChanges } from '../../../platform/database/editing.js';
import { calendarDate } from '../../../shared/dates.js';
import { InvoiceMail } from '../../invoices/invoice-mail.js';
import { type Invoice, invoiceSubject } from '../../invoices/invoice.entity.js';
import { Ledger } from '../../invoices/ledger.js';
import { Payment } from '../../invoices/payments/payment.entity.js';
import type { StripeAccount } from '../connection/account.entity.js';
import { Checkout, isUnsettled, type Return } from './checkout.entity.js';
import type { Reading } from './reading.js';
import { waitAfter } from './rules.js';

export const STRIPE: Actor = { type: 'system', name: 'Stripe' };

/** A checkout as it was before the news, with its locked invoice. */
export interface Held {
  tx: EntityManager;
  invoice: Invoice;
  checkout: Checkout;
  account: StripeAccount;
}

const externalIdOf = ({ type, id }: Return) => (type === 'dispute' ? `dispute:${id}` : id);

/** Its entry is a refund, though the agency did not give it. */
export const isLostDispute = ({ source, externalId }: Payment): boolean =>
  source === 'stripe' && Boolean(externalId?.startsWith('dispute:'));

const referenceOf = ({ isLive }: StripeAccount, text: string) =>
  isLive ? text : `Test, no money moved: ${text}`;

/** Brings an invoice's books into line with what Stripe says. The same news again changes nothing. */
@Injectable()
export class Bookkeeper {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly ledger: Ledger,
    private readonly mail: InvoiceMail,
    private readonly settings: SettingsService,
  ) {}

  async enter(held: Held, { state, intentId, received, returns }: Reading): Promise<void> {
    const { tx, invoice, checkout, account } = held;
    const now = this.clock.now();
    const changes = { state, intentId, returns };
    const wait = waitAfter({ ...checkout, ...changes }, now);
    await this.save(held, { ...changes, nextCheckAt: wait === null ? null : this.clock.in(wait) });

    const about = { subject: invoiceSubject(invoice), actor: STRIPE };
    if (state !== checkout.state && (state === 'clearing' || state === 'failed')) {
      const type = state === 'clearing' ? 'stripe.debit_started' : 'stripe.debit_failed';
      await this.events.publish(tx, { ...about, type, data: { invoice, checkout } });
      if (state === 'failed' && invoice.balanceCents > invoice.clearingCents)
        await this.mail.sendFailedDebit(tx, invoice, checkout.amountCents, STRIPE);
    }
    if (!received) return;

    const { timeZone } = await this.settings.get('business', tx);
    const { amountCents, chargedAt, method } = received;
    // What was seen to be under way is dated when it is seen to be done.
    const dayOf = (wasPending: boolean, made: Date | string) =>
      calendarDate(wasPending ? now : made, timeZone);
    const entry = { source: 'stripe', method } as const;
    await this.ledger.record(
      tx,
      invoice,
      {
        ...entry,
        kind: 'payment',
        amountCents,
        paidOn: dayOf(checkout.state === 'clearing', chargedAt),
        reference: referenceOf(account, intentId ?? ''),
        externalId: intentId,
      },
      STRIPE,
      { sendReceipt: true },
    );

    for (const one of returns) {
      const was = checkout.returns.find(({ id }) => id === one.id)?.outcome;
      if (was === one.outcome) continue;
      const isRefund = one.type === 'refund';
      const type = isRefund ? 'stripe.refund_changed' : 'stripe.dispute_changed';
      await this.events.publish(tx, { ...about, type, data: { invoice, ...one } });
      const externalId = externalIdOf(one);
      if (one.outcome === 'kept') {
        const reason = isRefund ? 'The refund failed' : 'The dispute was won';
        await this.reverse(held, [externalId], reason, isRefund);
      } else if (one.outcome === 'taken') {
        const refund = {
          ...entry,
          kind: 'refund',
          amountCents: one.amountCents,
          paidOn: dayOf(was === 'pending', one.createdAt),
          reference: referenceOf(account, isRefund ? one.id : `Lost dispute ${one.id}`),
          externalId,
        } as const;
        await this.ledger.record(tx, invoice, refund, STRIPE, { sendReceipt: isRefund });
      }
    }
  }

  /** For one whose session nobody was given the address of. */
  abandon(held: Held): Promise<void> {
    return this.save(held, { state: 'expired', nextCheckAt: null });
  }

  /** Stripe cannot be asked about it any more, so staff are told if money may yet move. */
  async giveUp(held: Held, reason: string): Promise<void> {
    const { tx, invoice, checkout } = held;
    const wasUnsettled = isUnsettled(checkout);
    await this.save(held, { state: wasUnsettled ? 'unknown' : checkout.state, nextCheckAt: null });
    if (!wasUnsettled) return;
    await this.events.publish(tx, {
      type: 'stripe.lost_track',
      subject: invoiceSubject(invoice),
      actor: STRIPE,
      data: { invoice, checkout, reason },
    });
  }

  /** No invoice stays paid with test money once test mode has been left. */
  async undoTest(held: Held): Promise<void> {
    const { intentId, returns } = held.checkout;
    await this.save(held, { state: 'undone', nextCheckAt: null });
    const externalIds = [intentId ?? '', ...returns.map(externalIdOf)];
    await this.reverse(held, externalIds, 'It was made in Stripe’s test mode', false);
  }

  private async reverse(held: Held, ids: string[], reason: string, correctsReceipt: boolean) {
    const { tx, invoice } = held;
    const where = { source: 'stripe', externalId: In(ids) } as const;
    for (const payment of await tx.find(Payment, { where, order: { id: 'DESC' } }))
      await this.ledger.reverse(tx, invoice, payment, reason, STRIPE, { correctsReceipt });
  }

  /** Also keeps the invoice's sum of clearing debits, which holds its reminders. */
  private async save({ tx, invoice, checkout }: Held, changes: Partial<Checkout>) {
    await tx.update(Checkout, checkout.id, { ...changes, version: checkout.version + 1 });
    const clearing = await tx.findBy(Checkout, { invoiceId: invoice.id, state: 'clearing' });
    const clearingCents = clearing.reduce((sum, { amountCents }) => sum + amountCents, 0);
    await saveChanges(tx, invoice, changesTo(invoice, { clearingCents }), this.clock.now());
    if (clearingCents > 0) await this.mail.withdraw(tx, invoice, 'overdue');
  }
}
