import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { lockRow } from '../../../platform/database/editing.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { lockInvoice } from '../../invoices/invoice-locks.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { StripeAccount } from '../connection/account.entity.js';
import { StripeAccounts } from '../connection/accounts.js';
import { asFailure, StripeFailure } from '../sdk.js';
import { Bookkeeper, type Held } from './bookkeeper.js';
import { Checkout } from './checkout.entity.js';
import { expireSession, readSession } from './reading.js';
import { ageOf, isReusable, isWanted, STARTING_TAKES } from './rules.js';

const MOST_TRIES = 10;

type Step = (held: Held) => Promise<void>;

/** The one way that news from Stripe reaches an invoice, whoever or whatever prompted it. */
@Injectable()
export class Checker {
  constructor(
    private readonly db: EntityManager,
    private readonly accounts: StripeAccounts,
    private readonly books: Bookkeeper,
    private readonly clock: Clock,
  ) {}

  /**
   * Asks Stripe about a checkout, and expires its session if that is no longer wanted, or with
   * `isForPayer` has too little time left. Throws a `StripeFailure` if Stripe cannot say.
   */
  async check(id: number, { isForPayer = false } = {}): Promise<void> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const checkout = await this.db.findOneBy(Checkout, { id });
      if (!checkout || checkout.state === 'undone') return;
      const account = await this.db.findOneByOrFail(StripeAccount, { id: checkout.accountId });
      const step = await this.stepFor(checkout, account, isForPayer);
      if (!step || (await this.take(step, checkout, account))) return;
    }
    throw new StripeFailure('unavailable', 'The payment kept changing while it was being read');
  }

  private async stepFor(checkout: Checkout, account: StripeAccount, isForPayer: boolean) {
    const { sessionId, invoiceId, url } = checkout;
    const now = this.clock.now();
    if (!account.isCurrent && !account.isLive) {
      if (sessionId && checkout.state === 'open')
        await this.accounts
          .call(account, (stripe) => expireSession(stripe, sessionId))
          .catch(asFailure);
      return (held: Held) => this.books.undoTest(held);
    }
    if (!sessionId) {
      const isUnderWay = checkout.state === 'starting' && ageOf(checkout, now) < STARTING_TAKES;
      return isUnderWay ? undefined : (held: Held) => this.books.abandon(held);
    }

    const invoice = await this.db.findOneByOrFail(Invoice, { id: invoiceId });
    const staysOpen =
      url && isWanted(checkout, invoice, account) && (!isForPayer || isReusable(checkout, now));
    try {
      const reading = await this.accounts.call(account, async (stripe) => {
        const first = await readSession(stripe, sessionId);
        return first.state === 'open' && !staysOpen ? expireSession(stripe, sessionId) : first;
      });
      return (held: Held) => this.books.enter(held, reading);
    } catch (error) {
      const { kind, message } = asFailure(error);
      // The current account's key can be mended in Settings.
      const isFinal = kind === 'missing' || (!account.isCurrent && kind !== 'unavailable');
      if (!isFinal) throw error;
      return (held: Held) => this.books.giveUp(held, message);
    }
  }

  /** False if there has been news, or another reading, since Stripe was asked. */
  private take(step: Step, { id, invoiceId, version }: Checkout, account: StripeAccount) {
    return inTransaction(this.db, async (tx) => {
      const invoice = await lockInvoice(tx, invoiceId);
      const checkout = await lockRow(tx, Checkout, id, 'payment');
      if (checkout.version !== version) return false;
      await step({ tx, invoice, checkout, account });
      return true;
    });
  }
}
