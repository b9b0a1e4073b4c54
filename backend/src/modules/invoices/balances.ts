/** The arithmetic of an invoice's payments and credits. */
import type { PaymentKind } from '../../shared/invoices.js';
import { splitGst } from '../../shared/money.js';

export interface Movement {
  kind: PaymentKind;
  amountCents: number;
  paidOn: string;
}

export interface Amount {
  amountCents: number;
  gstCents: number;
}

export interface Sums {
  creditedCents: number;
  paidCents: number;
  balanceCents: number;
  paidOn: string | null;
}

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** From the payments, refunds and credits that stand. Movements are in order of date. */
export function sumsOf(
  invoice: { totalCents: number; voidedAt: Date | null },
  movements: Movement[],
  credits: Amount[],
): Sums {
  const creditedCents = sum(credits.map(({ amountCents }) => amountCents));
  const chargedCents = invoice.voidedAt ? 0 : invoice.totalCents - creditedCents;
  let paidCents = 0;
  let paidOn: string | null = null;
  for (const movement of movements) {
    paidCents += movement.kind === 'refund' ? -movement.amountCents : movement.amountCents;
    // Paying again, and having that refunded, leaves the day that it was settled alone.
    const isSettled = !invoice.voidedAt && paidCents > 0 && paidCents >= chargedCents;
    paidOn = isSettled ? (paidOn ?? movement.paidOn) : null;
  }
  return { creditedCents, paidCents, balanceCents: chargedCents - paidCents, paidOn };
}

/**
 * One eleventh, unless rounding over several credits would then return more GST, or more of the
 * price before GST, than was charged. Crediting all of an invoice thus returns exactly its GST.
 */
export function gstOfCredit(
  amountCents: number,
  invoice: { totalCents: number; gstCents: number },
  earlier: Amount[],
): number {
  const gstLeft = invoice.gstCents - sum(earlier.map(({ gstCents }) => gstCents));
  const netLeft = invoice.totalCents - sum(earlier.map((one) => one.amountCents)) - gstLeft;
  return Math.min(Math.max(splitGst(amountCents).gstCents, amountCents - netLeft), gstLeft);
}
