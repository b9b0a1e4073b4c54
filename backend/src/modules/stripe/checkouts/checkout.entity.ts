import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { InstantColumn, OptionalText, Row } from '../../../platform/database/columns.js';

export type CheckoutState =
  /** Stripe has been asked for a session, and nobody has its address yet. */
  | 'starting'
  | 'open'
  | 'expired'
  /** A bank debit that has yet to succeed or fail. */
  | 'clearing'
  | 'failed'
  | 'paid'
  /** Stripe can no longer be asked about it, and staff have been told. */
  | 'unknown'
  /** It was made in test mode, which has since been left. */
  | 'undone';

/** Money that goes back to the payer, or may. */
export interface Return {
  id: string;
  type: 'refund' | 'dispute';
  /** `taken` has left the agency, and `kept` has not after all. */
  outcome: 'pending' | 'taken' | 'kept';
  amountCents: number;
  createdAt: string;
  /** The deadline for a dispute's evidence. */
  respondBy: string | null;
}

/** One Checkout session for an invoice, and what Stripe last said became of it. */
@Entity('stripe_checkouts')
@Index(['nextCheckAt'], { where: 'next_check_at IS NOT NULL' })
export class Checkout extends Row {
  @Column('integer') @ForeignKey('invoices') @Index() invoiceId: number;
  @Column('integer') @ForeignKey('stripe_accounts') @Index() accountId: number;
  /** Its idempotency key, which its session carries too. An id could be reused after a restore. */
  @Column('text', { unique: true }) key: string;
  @Column('integer') amountCents: number;
  @Column('text') state: CheckoutState;

  @Column('text', { nullable: true, unique: true }) sessionId: string | null;
  @OptionalText() url: string | null;
  @OptionalText() @Index() intentId: string | null;
  @Column('jsonb', { default: [] }) returns: Return[];

  /** Goes up with each reading and each prompt, so that an older reading never replaces a newer. */
  @Column('integer', { default: 0 }) version: number;
  @InstantColumn({ nullable: true }) nextCheckAt: Date | null;
}

/** SQL for whether money may yet move in the checkout `row`. */
export const IS_UNSETTLED = `(row.state IN ('starting', 'open', 'clearing')
  OR row.state = 'paid' AND row.returns @> '[{"outcome": "pending"}]')`;

export const isUnsettled = ({ state, returns }: Checkout): boolean =>
  ['starting', 'open', 'clearing'].includes(state) ||
  (state === 'paid' && returns.some(({ outcome }) => outcome === 'pending'));
