/** When a checkout is offered, kept open and asked about. */
import { DAY, HOUR, MINUTE } from '../../../shared/dates.js';
import type { Invoice } from '../../invoices/invoice.entity.js';
import type { StripeAccount } from '../connection/account.entity.js';
import type { Checkout } from './checkout.entity.js';

/** Stripe's least and most for one payment in Australian dollars. */
const PAYABLE_CENTS = { least: 50, most: 999_999_99 };

export const SESSION_LASTS = 2 * HOUR;
/** A payer is not sent to a session that would expire while they fill it in. */
const REUSED_FOR = SESSION_LASTS - 20 * MINUTE;
/** After this, a request for a session is no longer under way. */
export const STARTING_TAKES = 5 * MINUTE;

/** A refund that succeeded can yet fail, and a dispute that was lost can yet be won. */
const WATCHED_FOR = { refund: 35 * DAY, dispute: 180 * DAY };

export const ageOf = ({ createdAt }: { createdAt: Date | string }, now: Date): number =>
  now.getTime() - new Date(createdAt).getTime();

export const isPayable = ({ balanceCents, clearingCents }: Invoice): boolean =>
  clearingCents === 0 && balanceCents >= PAYABLE_CENTS.least && balanceCents <= PAYABLE_CENTS.most;

/** Whether it still asks for what is owed, into the right account. */
export const isWanted = (checkout: Checkout, invoice: Invoice, account: StripeAccount): boolean =>
  account.isCurrent &&
  account.id === checkout.accountId &&
  isPayable(invoice) &&
  checkout.amountCents === invoice.balanceCents;

export const isReusable = (checkout: Checkout, now: Date): boolean =>
  ageOf(checkout, now) < (checkout.state === 'open' ? REUSED_FOR : STARTING_TAKES);

/** How long until Stripe is asked again with no webhook. Null leaves it to the sweep. */
export function waitAfter(checkout: Checkout, now: Date): number | null {
  const { state, returns } = checkout;
  if (state === 'open') return ageOf(checkout, now) < 15 * MINUTE ? MINUTE : 5 * MINUTE;
  if (state === 'clearing') return 30 * MINUTE;
  if (returns.some(({ outcome }) => outcome === 'pending')) return HOUR;
  const mayChange = returns.some(
    (one) => one.outcome === 'taken' && ageOf(one, now) < WATCHED_FOR[one.type],
  );
  return mayChange ? DAY : null;
}
