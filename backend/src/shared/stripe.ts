/** What the server and Settings agree on about Stripe's webhook. */

export const STRIPE_WEBHOOK_PATH = '/api/stripe/webhook';

export const STRIPE_EVENTS = [
  'checkout.session.completed',
  'checkout.session.expired',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.closed',
] as const;
