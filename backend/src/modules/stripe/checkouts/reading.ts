/** Reads from Stripe all that has become of one Checkout session. */
import type Stripe from 'stripe';
import { fromSeconds } from '../sdk.js';
import type { Return } from './checkout.entity.js';

export interface Reading {
  state: 'open' | 'expired' | 'clearing' | 'failed' | 'paid';
  intentId: string | null;
  /** Once it is paid. */
  received?: { amountCents: number; chargedAt: Date; method: 'card' | 'direct_debit' | 'other' };
  returns: Return[];
}

const METHODS: Record<string, 'card' | 'direct_debit' | undefined> = {
  card: 'card',
  link: 'card',
  au_becs_debit: 'direct_debit',
  payto: 'direct_debit',
};

/** Refunds and disputes past the first hundred are on further pages. */
const ALL = { limit: 1_000 };

const fromRefund = ({ id, status, amount, created }: Stripe.Refund): Return => ({
  id,
  type: 'refund',
  outcome:
    status === 'succeeded'
      ? 'taken'
      : status === 'failed' || status === 'canceled'
        ? 'kept'
        : 'pending',
  amountCents: amount,
  createdAt: fromSeconds(created).toISOString(),
  respondBy: null,
});

function outcomeOf({ status, balance_transactions: moves }: Stripe.Dispute): Return['outcome'] {
  if (status === 'lost') return 'taken';
  if (status === 'won' || status === 'warning_closed') return 'kept';
  if (status !== 'prevented') return 'pending';
  // Some are prevented by giving the money back.
  return moves.reduce((sum, { amount }) => sum + amount, 0) < 0 ? 'taken' : 'kept';
}

function fromDispute(dispute: Stripe.Dispute): Return {
  const { id, amount, created, evidence_details: evidence } = dispute;
  return {
    id,
    type: 'dispute',
    outcome: outcomeOf(dispute),
    amountCents: amount,
    createdAt: fromSeconds(created).toISOString(),
    respondBy: evidence.due_by ? fromSeconds(evidence.due_by).toISOString() : null,
  };
}

export async function readSession(stripe: Stripe, sessionId: string): Promise<Reading> {
  const session = await stripe.checkout.sessions.retrieve(sessionId, {
    expand: ['payment_intent.latest_charge'],
  });
  const intent = session.payment_intent as Stripe.PaymentIntent | null;
  const known = { intentId: intent?.id ?? null, returns: [] };
  if (intent?.status !== 'succeeded') {
    // A declined card leaves the session open for another try.
    if (session.status !== 'complete')
      return { ...known, state: session.status === 'expired' ? 'expired' : 'open' };
    const hasFailed = intent?.status === 'requires_payment_method' || intent?.status === 'canceled';
    return { ...known, state: hasFailed ? 'failed' : 'clearing' };
  }

  const charge = intent.latest_charge as Stripe.Charge | null;
  const ofIntent = { payment_intent: intent.id, limit: 100 };
  const refunds = await stripe.refunds.list(ofIntent).autoPagingToArray(ALL);
  const disputes = await stripe.disputes.list(ofIntent).autoPagingToArray(ALL);
  return {
    ...known,
    state: 'paid',
    received: {
      amountCents: intent.amount_received,
      chargedAt: fromSeconds((charge ?? intent).created),
      method: METHODS[charge?.payment_method_details?.type ?? ''] ?? 'other',
    },
    // Stripe lists the newest first.
    returns: [...refunds.reverse().map(fromRefund), ...disputes.reverse().map(fromDispute)],
  };
}

/** Stripe refuses to expire a session that has just been paid, so it is read again either way. */
export async function expireSession(stripe: Stripe, sessionId: string): Promise<Reading> {
  const refusal = await stripe.checkout.sessions.expire(sessionId).then(
    () => undefined,
    (error: unknown) => error as Error,
  );
  const reading = await readSession(stripe, sessionId);
  if (refusal && reading.state === 'open') throw refusal;
  return reading;
}
