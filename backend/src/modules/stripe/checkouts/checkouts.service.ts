import { randomUUID } from 'node:crypto';
import { ConflictException, Injectable, ServiceUnavailableException } from '@nestjs/common';
import { EntityManager, In, Not } from 'typeorm';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { MINUTE } from '../../../shared/dates.js';
import { formatMoneyExact } from '../../../shared/money.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { invoiceSubject } from '../../invoices/invoice.entity.js';
import { StripeAccount } from '../connection/account.entity.js';
import { StripeAccounts } from '../connection/accounts.js';
import { Prompts } from '../prompts.js';
import { asFailure, type StripeFailure } from '../sdk.js';
import { STRIPE } from './bookkeeper.js';
import { Checker } from './checker.js';
import { Checkout, type CheckoutState } from './checkout.entity.js';
import { isPayable, isReusable, isWanted, STARTING_TAKES } from './rules.js';
import { sessionFor } from './session.js';

export const NOT_PAYABLE = 'This invoice cannot be paid online now.';
export const STRIPE_AWAY =
  'Paying online isn’t working just now. Please try again later, or pay by bank transfer.';
const UNSURE =
  'Paying online isn’t working just now. If you have already paid, please don’t pay again. Otherwise try later, or pay by bank transfer.';
const CHANGED = 'This invoice has just changed. Please check it, then try again.';

/** The payer's side: at most one open session for an invoice. */
@Injectable()
export class CheckoutsService {
  constructor(
    private readonly db: EntityManager,
    private readonly accounts: StripeAccounts,
    private readonly checker: Checker,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: EventBus,
    private readonly prompts: Prompts,
  ) {}

  /** Asks Stripe about an invoice's checkouts in these states. Returns why, if it could not say. */
  async check(
    invoiceId: number,
    states: CheckoutState[],
    options?: { isForPayer: boolean },
  ): Promise<StripeFailure | undefined> {
    try {
      for (const { id } of await this.db.findBy(Checkout, { invoiceId, state: In(states) }))
        await this.checker.check(id, options);
      return undefined;
    } catch (error) {
      return asFailure(error);
    }
  }

  /** Returns the address of a session for the balance. `shownCents` is what the payer agreed to. */
  async start(invoiceId: number, shownCents?: number): Promise<string> {
    // An earlier session may have been paid, with no word of it yet.
    if (await this.check(invoiceId, ['open'], { isForPayer: true }))
      throw new ServiceUnavailableException(UNSURE);
    const { checkout, invoice, account } = await this.reserve(invoiceId, shownCents);
    if (checkout.url) return checkout.url;

    const session = await this.accounts
      .call(account, (stripe) =>
        stripe.checkout.sessions.create(sessionFor(checkout, invoice, this.config.publicUrl), {
          idempotencyKey: checkout.key,
        }),
      )
      .catch(async (error: unknown) => {
        await this.noteFailure(checkout, asFailure(error));
        throw new ServiceUnavailableException(STRIPE_AWAY);
      });
    const isOpen = await this.open(checkout, session.id, session.url);
    if (!isOpen || !session.url) throw new ConflictException(CHANGED);
    return session.url;
  }

  /** Staff would not otherwise hear of a refusal, as the account's other calls may be working. */
  private async noteFailure({ id, invoiceId }: Checkout, failure: StripeFailure) {
    if (failure.mayHaveWorked) return;
    await inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, invoiceId);
      // Stripe would give the same idempotency key the same answer.
      await this.drop(tx, { id, invoiceId });
      if (failure.kind === 'unavailable') return;
      await this.events.publish(tx, {
        type: 'stripe.checkout_refused',
        subject: invoiceSubject(invoice),
        actor: STRIPE,
        data: { invoice, reason: failure.message },
      });
    });
  }

  /** The row is stored first, so that two clicks ask Stripe with one idempotency key. */
  private reserve(invoiceId: number, shownCents?: number) {
    return inTransaction(this.db, async (tx) => {
      const { invoice, account } = await this.lock(tx, invoiceId);
      const { balanceCents, clearingCents } = invoice;
      if (clearingCents > 0)
        throw new ConflictException('A bank debit for this invoice is still clearing.');
      if (balanceCents <= 0) throw new ConflictException('There is nothing to pay.');
      if (!account || !isPayable(invoice)) throw new ConflictException(NOT_PAYABLE);
      if (shownCents !== undefined && shownCents !== balanceCents)
        throw new ConflictException(`The balance is now ${formatMoneyExact(balanceCents)}.`);

      const now = this.clock.now();
      const earlier = await tx.findBy(Checkout, { invoiceId, state: In(['starting', 'open']) });
      const isGood = (one: Checkout) => isWanted(one, invoice, account) && isReusable(one, now);
      if (earlier.some((one) => one.state === 'open' && !(one.url && isGood(one))))
        throw new ConflictException(CHANGED);
      const reused = earlier.find(isGood);
      if (reused) return { checkout: reused, invoice, account };

      await this.drop(tx, { invoiceId });
      const checkout = tx.create(Checkout, {
        invoiceId,
        accountId: account.id,
        key: randomUUID(),
        amountCents: balanceCents,
        state: 'starting',
        createdAt: now,
        nextCheckAt: this.clock.in(STARTING_TAKES),
      });
      return { checkout: await tx.save(checkout), invoice, account };
    });
  }

  /** Stores the session, and returns whether the payer may still be sent to it. */
  private open({ id, invoiceId }: Checkout, sessionId: string, url: string | null) {
    return inTransaction(this.db, async (tx) => {
      const { invoice, account } = await this.lock(tx, invoiceId);
      const checkout = await tx.findOneByOrFail(Checkout, { id });
      const isGood =
        account !== null &&
        ['starting', 'open'].includes(checkout.state) &&
        isWanted(checkout, invoice, account);
      if (checkout.sessionId) return isGood && checkout.url !== null;
      await tx.update(
        Checkout,
        { id, state: Not('undone') },
        {
          state: 'open',
          sessionId,
          url: isGood ? url : null,
          version: () => 'version + 1',
          nextCheckAt: this.clock.in(MINUTE),
        },
      );
      if (!isGood) await this.prompts.checkWhere(tx, 'row.id = $1', [id]);
      return isGood;
    });
  }

  /** The account cannot be disconnected until the transaction ends, so that will find this checkout. */
  private async lock(tx: EntityManager, invoiceId: number) {
    const account = await tx.findOne(StripeAccount, {
      where: { isCurrent: true },
      lock: { mode: 'pessimistic_read' },
    });
    return { account, invoice: await lockInvoice(tx, invoiceId) };
  }

  /** Nobody has the address of a session that is only starting, so it cannot be paid. */
  private async drop(db: EntityManager, which: { id?: number; invoiceId: number }) {
    await db.update(
      Checkout,
      { ...which, state: 'starting' },
      { state: 'expired', nextCheckAt: null },
    );
  }
}
