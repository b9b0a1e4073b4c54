import type { PayPageDto } from '@firstday/backend/api';
import type { Tone } from '@firstday/backend/brand';
import { statusLabelOf } from '@firstday/backend/invoices';

export type Look = readonly [label: string, tone: Tone];

/** An invoice's badge, on its page and in the portal. */
export function lookOf(
  invoice: Pick<PayPageDto, 'status' | 'balanceCents' | 'paidCents' | 'clearingCents'>,
): Look {
  const { status, balanceCents, clearingCents } = invoice;
  if (status === 'paid' && balanceCents < 0) return ['Overpaid', 'info'];
  if (balanceCents > 0 && clearingCents > 0) return ['Clearing', 'info'];
  return statusLabelOf(invoice);
}
