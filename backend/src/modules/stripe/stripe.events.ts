import type { Invoice } from '../invoices/invoice.entity.js';
import type { Checkout, Return } from './checkouts/checkout.entity.js';
import type { StripeAccount } from './connection/account.entity.js';

export type NamedAccount = Pick<StripeAccount, 'id' | 'name' | 'stripeId' | 'isLive'>;

declare module '../../core/events/event.js' {
  interface EventData {
    /** With the same id before and after, only the key is new. */
    'stripe.connected': { before: NamedAccount | null; after: NamedAccount };
    'stripe.disconnected': { before: NamedAccount };
    'stripe.signing_secret_set': undefined;
    'stripe.failing': { account: NamedAccount; reason: string };
    'stripe.recovered': { id: number };

    /** A client pressed Pay, and Stripe would not make a session. */
    'stripe.checkout_refused': { invoice: Invoice; reason: string };
    'stripe.debit_started': { invoice: Invoice; checkout: Checkout };
    'stripe.debit_failed': { invoice: Invoice; checkout: Checkout };
    'stripe.refund_changed': { invoice: Invoice } & Return;
    'stripe.dispute_changed': { invoice: Invoice } & Return;
    /** Money may yet move in it, but Stripe can no longer be asked. */
    'stripe.lost_track': { invoice: Invoice; checkout: Checkout; reason: string };
    /** A session of this site's was paid, for an invoice that the database does not have. */
    'stripe.stray_payment': {
      sessionId: string;
      intentId: string | null;
      number: string | null;
      amountCents: number;
    };
  }
}
