import type { InvoiceDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';

export function describeBalance({ balanceCents }: Pick<InvoiceDto, 'balanceCents'>): string {
  if (balanceCents === 0) return 'nothing is owing';
  const amount = formatMoney(Math.abs(balanceCents));
  return balanceCents > 0 ? `${amount} is owing` : `the client is owed ${amount}`;
}

/** The total, and the balance where the status does not give it away. */
export function describeAmount({ totalCents, balanceCents }: InvoiceDto): string {
  const total = formatMoney(totalCents);
  if (balanceCents < 0) return `${total}, with ${formatMoney(-balanceCents)} to refund`;
  return balanceCents > 0 && balanceCents !== totalCents
    ? `${formatMoney(balanceCents)} owing of ${total}`
    : total;
}
