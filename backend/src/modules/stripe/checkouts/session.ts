/** The Checkout session that Stripe is asked for, and how one is known again. */
import type Stripe from 'stripe';
import { payUrlOf } from '../../../shared/invoices.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import type { Invoice } from '../../invoices/invoice.entity.js';
import { toSeconds } from '../sdk.js';
import type { Checkout } from './checkout.entity.js';
import { SESSION_LASTS } from './rules.js';

/** Made only of what never changes, since Stripe refuses an idempotency key with other parameters. */
export function sessionFor(
  { key, amountCents, createdAt }: Checkout,
  invoice: Invoice,
  publicUrl: string,
): Stripe.Checkout.SessionCreateParams {
  const number = invoiceNumberOf(invoice);
  const page = payUrlOf(publicUrl, invoice);
  const name = `Invoice ${number}`;
  return {
    mode: 'payment',
    submit_type: 'pay',
    line_items: [
      {
        quantity: 1,
        // Not its description, which names the hire.
        price_data: { currency: 'aud', unit_amount: amountCents, product_data: { name } },
      },
    ],
    // Of these, the payer is offered those that the owner has turned on in Stripe.
    allowed_payment_method_types: ['card', 'link', 'au_becs_debit', 'payto'],
    // An account can have these on by default. One converts the currency, and one adds tax.
    adaptive_pricing: { enabled: false },
    managed_payments: { enabled: false },
    client_reference_id: number,
    payment_intent_data: { description: name },
    metadata: {
      firstday_site: publicUrl,
      firstday_checkout: key,
      firstday_invoice: invoice.token,
    },
    expires_at: toSeconds(createdAt) + SESSION_LASTS / 1_000,
    success_url: `${page}?from=checkout`,
    cancel_url: page,
  };
}

/** Undefined for a session that something else made in the same account. */
export function marksOf({ metadata }: Pick<Stripe.Checkout.Session, 'metadata'>) {
  const { firstday_site: site, firstday_checkout: key, firstday_invoice: token } = metadata ?? {};
  return key && token ? { site, key, token } : undefined;
}
