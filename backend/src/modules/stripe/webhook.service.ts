import { BadRequestException, Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { EntityManager, IsNull, Not } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { Encryption } from '../../platform/database/encryption.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { marksOf } from './checkouts/session.js';
import { StripeAccount } from './connection/account.entity.js';
import { Prompts } from './prompts.js';
import { loadSdk } from './sdk.js';

export const NOT_VERIFIED = 'The signature is missing, wrong or more than 5 minutes old.';

/** What a session, refund, charge or dispute has in every version of Stripe's API. */
interface Mentioned extends Pick<Stripe.Checkout.Session, 'metadata'> {
  id?: string;
  payment_intent?: string | null;
}

@Injectable()
export class StripeWebhookService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly encryption: Encryption,
    private readonly prompts: Prompts,
  ) {}

  /** An event only says which payment to ask Stripe about. */
  async receive(body: unknown, signature: string | undefined): Promise<void> {
    const { account, event } = await this.verify(body, signature);
    const mentioned = (event as { data?: { object?: Mentioned } }).data?.object;
    await inTransaction(this.db, async (tx) => {
      await tx.update(StripeAccount, account.id, { webhookAt: this.clock.now() });
      if (!mentioned) return;
      const found = await this.prompts.checkWhere(
        tx,
        'row.session_id = $1 OR row.intent_id IN ($1, $2)',
        [mentioned.id, mentioned.payment_intent],
      );
      // Firstday made it, but the database has been restored since.
      if (!found && marksOf(mentioned)) await this.prompts.sweep(tx, account.id);
    });
  }

  private async verify(body: unknown, signature: string | undefined) {
    if (!signature || !Buffer.isBuffer(body)) throw new BadRequestException(NOT_VERIFIED);
    const accounts = await this.db.findBy(StripeAccount, { encryptedSigningSecret: Not(IsNull()) });
    for (const account of accounts) {
      const { webhooks } = await loadSdk();
      const secret = this.encryption.decrypt(account.encryptedSigningSecret ?? '');
      const now = this.clock.now().getTime();
      try {
        const event = webhooks.constructEvent(body, signature, secret, undefined, undefined, now);
        return { account, event };
      } catch {
        // It may be from another of the accounts.
      }
    }
    throw new BadRequestException(NOT_VERIFIED);
  }
}
