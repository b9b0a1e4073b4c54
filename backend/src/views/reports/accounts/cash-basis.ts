import { type Entry, isMoney } from '../../../modules/chasing/entries.js';
import { sum } from '../records.js';

export type Sale = Pick<Entry, 'invoiceId' | 'date' | 'cents' | 'gstCents'>;

/** In whole numbers, half up, as the product of two amounts can be too large for a float. */
const shareOf = (cents: number, part: number, whole: number) =>
  whole === 0 ? 0 : Number((2n * BigInt(cents) * BigInt(part) + BigInt(whole)) / BigInt(2 * whole));

/**
 * One invoice's sales on the cash basis, from its entries in order. Each is the change in a running
 * total, so rounding never builds up: once settled, they add up to its GST less its credits' GST.
 */
export function cashSales(entries: Entry[]): Sale[] {
  // Charged from the start, as a payment may be dated before its invoice.
  const issued = entries.filter(({ kind }) => kind === 'invoice');
  let charged = sum(issued, (one) => one.cents);
  let chargedGst = sum(issued, (one) => one.gstCents);
  let [paid, sold, soldGst] = [0, 0, 0];
  const sales: Sale[] = [];
  for (const entry of entries) {
    if (entry.kind === 'invoice') continue;
    if (isMoney(entry)) paid -= entry.cents;
    else [charged, chargedGst] = [charged + entry.cents, chargedGst + entry.gstCents];
    // Money over the charge is no sale. Money that was one stays one until it is refunded.
    const cents = Math.min(Math.max(paid, 0), Math.max(sold, charged));
    const isWorkedOut = cents !== sold || cents === charged;
    let gstCents = soldGst;
    if (isWorkedOut && cents <= charged) gstCents = shareOf(chargedGst, cents, charged);
    else if (isWorkedOut)
      gstCents = chargedGst + shareOf(soldGst - chargedGst, cents - charged, sold - charged);
    if (cents !== sold || gstCents !== soldGst)
      sales.push({ ...entry, cents: cents - sold, gstCents: gstCents - soldGst });
    [sold, soldGst] = [cents, gstCents];
  }
  return sales;
}
