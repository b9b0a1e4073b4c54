import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { Encryption } from '../../../platform/database/encryption.js';
import { StripeFailure, withStripe } from '../sdk.js';
import { StripeAccount } from './account.entity.js';

/** The account that new payments go to. */
export const currentAccount = (db: EntityManager): Promise<StripeAccount | null> =>
  db.findOneBy(StripeAccount, { isCurrent: true });

export const nameOf = ({ name, stripeId }: Pick<StripeAccount, 'name' | 'stripeId'>): string =>
  name && stripeId ? `${name} (${stripeId})` : (stripeId ?? 'An account that its key cannot name');

@Injectable()
export class StripeAccounts {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly encryption: Encryption,
  ) {}

  /** Calls Stripe with an account's key, and notes for Settings how that went. Never in a transaction. */
  async call<T>(account: StripeAccount, calls: (stripe: Stripe) => Promise<T>): Promise<T> {
    const { id, encryptedKey } = account;
    if (!encryptedKey) throw new StripeFailure('bad key', 'Its account has been disconnected');
    // The key may be replaced meanwhile, and the new one must not get the blame.
    const row = { id, encryptedKey };
    try {
      const key = this.encryption.decrypt(encryptedKey);
      const result = await withStripe(this.config.stripeApiUrl, key, calls);
      const answeredAt = this.clock.now();
      await this.db.update(StripeAccount, row, { answeredAt, failedAt: null, failure: null });
      return result;
    } catch (error) {
      const failedAt = this.clock.now();
      if (error instanceof StripeFailure)
        await this.db.update(StripeAccount, row, { failedAt, failure: error.message });
      throw error;
    }
  }
}
