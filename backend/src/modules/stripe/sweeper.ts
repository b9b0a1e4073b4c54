import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { takeLock } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { HOUR, MINUTE } from '../../shared/dates.js';
import { lockInvoice } from '../invoices/invoice-locks.js';
import { Invoice } from '../invoices/invoice.entity.js';
import { STRIPE } from './checkouts/bookkeeper.js';
import { Checkout, IS_UNSETTLED } from './checkouts/checkout.entity.js';
import { ageOf, STARTING_TAKES } from './checkouts/rules.js';
import { marksOf } from './checkouts/session.js';
import { StripeAccount } from './connection/account.entity.js';
import { StripeAccounts } from './connection/accounts.js';
import { Prompts } from './prompts.js';
import { asFailure, fromSeconds, idOf, type StripeFailure, toSeconds } from './sdk.js';

const SWEPT_EVERY = 10 * MINUTE;
/** Covers clocks that differ, and what was being made during the last sweep. */
const OVERLAP = HOUR;
/** Stripe is away now and then, and that is not worth a mail. */
const TOLD_AFTER = HOUR;

/** Looks through what is new in an account, so that a missed webhook or a restored backup loses nothing. */
@Injectable()
export class Sweeper {
  constructor(
    private readonly db: EntityManager,
    private readonly accounts: StripeAccounts,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly prompts: Prompts,
  ) {}

  async sweep(id: number, signal: AbortSignal): Promise<void> {
    const account = await this.db.findOneBy(StripeAccount, { id });
    if (!account?.encryptedKey) return;
    const startedAt = this.clock.now();
    const isWorthAsking = account.isCurrent || account.isLive;
    const failure = isWorthAsking
      ? await this.accounts
          .call(account, (stripe) => this.lookThrough(stripe, account, signal))
          .catch(asFailure)
      : undefined;
    if (!failure) await this.db.update(StripeAccount, id, { sweptAt: startedAt });
    if (!account.isCurrent && failure?.kind !== 'unavailable' && (await this.forget(account)))
      return;
    await this.report(account, failure);
  }

  private async lookThrough(stripe: Stripe, account: StripeAccount, signal: AbortSignal) {
    const since = { created: { gte: toSeconds(account.sweptAt) - OVERLAP / 1_000 }, limit: 100 };
    for await (const session of stripe.checkout.sessions.list(since)) {
      signal.throwIfAborted();
      await this.noteSession(account, session);
    }
    for (const list of [() => stripe.refunds.list(since), () => stripe.disputes.list(since)])
      for await (const { id, payment_intent: intent } of list()) {
        signal.throwIfAborted();
        const isNew = 'row.intent_id = $1 AND NOT row.returns @> $2';
        await this.prompts.checkWhere(this.db, isNew, [idOf(intent), JSON.stringify([{ id }])]);
      }
    return undefined;
  }

  /** Takes up a session of Firstday's that the database does not have. */
  private async noteSession(account: StripeAccount, session: Stripe.Checkout.Session) {
    const marks = marksOf(session);
    if (!marks || session.status === 'expired') return;
    if (await this.db.existsBy(Checkout, { sessionId: session.id })) return;
    const { key, token, site } = marks;
    await inTransaction(this.db, async (tx) => {
      const invoice = await tx.findOneBy(Invoice, { token });
      const amountCents = session.amount_total ?? 0;
      if (!invoice) {
        if (site !== this.config.publicUrl || session.status !== 'complete') return;
        const { id: sessionId, client_reference_id: number } = session;
        const data = { sessionId, number, amountCents, intentId: idOf(session.payment_intent) };
        await this.events.publish(tx, { type: 'stripe.stray_payment', actor: STRIPE, data });
        return;
      }
      await lockInvoice(tx, invoice.id);
      const known = await tx.findOneBy(Checkout, { key });
      const isUnderWay =
        known?.state === 'starting' && ageOf(known, this.clock.now()) < STARTING_TAKES;
      if (known?.sessionId || known?.state === 'undone' || isUnderWay) return;
      const { id } = await tx.save(Checkout, {
        id: known?.id,
        createdAt: fromSeconds(session.created),
        invoiceId: invoice.id,
        accountId: account.id,
        key,
        amountCents,
        state: 'open',
        sessionId: session.id,
      });
      await this.prompts.checkWhere(tx, 'row.id = $1', [id]);
    });
  }

  /** Drops a former account's secrets once nothing in it is unsettled, and returns whether it did. */
  private async forget(account: StripeAccount): Promise<boolean> {
    const { id, endpointId } = account;
    const isDone = await inTransaction(this.db, async (tx) => {
      await takeLock(tx, 'stripeAccounts');
      const isBusy = await tx
        .createQueryBuilder(Checkout, 'row')
        .where({ nextCheckAt: LessThanOrEqual(this.clock.now()), accountId: id })
        .orWhere(`row.account_id = :id AND ${IS_UNSETTLED}`, { id })
        .getExists();
      if (isBusy) return false;
      const { affected } = await tx.update(
        StripeAccount,
        { id, isCurrent: false },
        {
          encryptedKey: null,
          encryptedSigningSecret: null,
          endpointId: null,
          webhookAt: null,
          nextSweepAt: null,
        },
      );
      if (affected) await tx.update(Checkout, { accountId: id }, { nextCheckAt: null });
      if (affected && account.isAlerted)
        await this.events.publish(tx, { type: 'stripe.recovered', actor: STRIPE, data: { id } });
      return Boolean(affected);
    });
    if (isDone && endpointId)
      await this.accounts
        .call(account, (stripe) => stripe.webhookEndpoints.del(endpointId))
        .catch(asFailure);
    return isDone;
  }

  private report(account: StripeAccount, failure: StripeFailure | undefined) {
    const { id, isCurrent, sweptAt, createdAt } = account;
    const silentFor = this.clock.now().getTime() - Math.max(+sweptAt, +createdAt);
    const isAlerted =
      failure !== undefined &&
      (account.isAlerted || failure.kind !== 'unavailable' || silentFor > TOLD_AFTER);
    return inTransaction(this.db, async (tx) => {
      const { affected } = await tx.update(
        StripeAccount,
        // Connecting or disconnecting meanwhile has asked for another sweep.
        { id, isCurrent, encryptedKey: account.encryptedKey ?? '' },
        { isAlerted, nextSweepAt: this.clock.in(isCurrent ? SWEPT_EVERY : MINUTE) },
      );
      if (!affected || isAlerted === account.isAlerted) return;
      await this.events.publish(
        tx,
        failure
          ? { type: 'stripe.failing', actor: STRIPE, data: { account, reason: failure.message } }
          : { type: 'stripe.recovered', actor: STRIPE, data: { id } },
      );
    });
  }
}
