/** Decides whether money in Xero is money that Firstday already has. */
import { DAY } from '../../../shared/dates.js';
import type { PaymentSource } from '../../../shared/invoices.js';

/** A card payout or a direct debit can take this long to reach the bank. */
const NEAR_DAYS = 14;

export interface Money {
  amountCents: number;
  paidOn: string;
  /** It is known to have left the client on that very day, so no earlier entry can be it. */
  isDateExact?: boolean;
  /** It was given back in full on that day. */
  returnedOn?: string;
}

const daysFrom = (first: Money, second: Money) =>
  (Date.parse(second.paidOn) - Date.parse(first.paidOn)) / DAY;

const totalOf = (list: Money[]) => list.reduce((sum, { amountCents }) => sum + amountCents, 0);

export interface Match<Theirs, Ours> {
  theirs: Theirs;
  ours: Ours;
  amountCents: number;
}

/**
 * Pairs Xero's payments with those here that Xero does not yet account for, or refunds with refunds.
 * `roomCents` is how much more the invoice can take before it is overpaid.
 */
export function matchMoney<Theirs extends Money, Ours extends Money>(
  inXero: Theirs[],
  here: Ours[],
  roomCents: number,
): Match<Theirs, Ours>[] {
  const matches: Match<Theirs, Ours>[] = [];
  const left = new Map<Money, number>([...inXero, ...here].map((one) => [one, one.amountCents]));
  const leftOf = (one: Money) => left.get(one) ?? 0;
  const open = <One extends Money>(list: One[]) => list.filter((one) => leftOf(one) > 0);
  function match(theirs: Theirs, ours: Ours) {
    const amountCents = Math.min(leftOf(theirs), leftOf(ours));
    if (amountCents === 0) return;
    for (const one of [theirs, ours]) left.set(one, leftOf(one) - amountCents);
    matches.push({ theirs, ours, amountCents });
  }

  // The same amount at about the same time, the nearest first.
  const pairs = inXero
    .flatMap((theirs) =>
      here.map((ours) => ({ theirs, ours, gap: Math.abs(daysFrom(ours, theirs)) })),
    )
    .filter(({ theirs, ours }) => !ours.isDateExact || theirs.paidOn >= ours.paidOn)
    .sort((a, b) => a.gap - b.gap);
  const near = pairs.filter(
    ({ theirs, ours: { returnedOn }, gap }) =>
      gap <= NEAR_DAYS && !(returnedOn && theirs.paidOn > returnedOn),
  );
  for (const { theirs, ours } of near)
    if (theirs.amountCents === ours.amountCents) match(theirs, ours);

  // Several that were entered as one on the other side.
  const rest = near.filter(({ theirs, ours }) => leftOf(theirs) > 0 && leftOf(ours) > 0);
  const sideOf = (side: 'theirs' | 'ours') => totalOf([...new Set(rest.map((pair) => pair[side]))]);
  if (sideOf('theirs') === sideOf('ours')) for (const { theirs, ours } of rest) match(theirs, ours);

  // Xero never lets an invoice be overpaid, so money that would overpay it here is here already.
  const isTooMuch = () => open(inXero).reduce((sum, one) => sum + leftOf(one), 0) > roomCents;
  for (const { theirs, ours } of pairs)
    if (isTooMuch() && leftOf(theirs) === leftOf(ours)) match(theirs, ours);
  for (const { theirs, ours } of pairs) if (isTooMuch()) match(theirs, ours);
  return matches;
}

/** The opposite order: whether one that staff or Stripe now report has already come from Xero. */
export function isRepeatOf(
  fromXero: Money,
  arriving: Money & { source: PaymentSource },
  roomCents: number,
  today: string,
): boolean {
  if (fromXero.amountCents !== arriving.amountCents) return false;
  const days = daysFrom(arriving, fromXero);
  const wouldOverpay = Math.abs(days) <= NEAR_DAYS && arriving.amountCents > roomCents;
  // Xero can be first with Stripe's money only when Stripe's own news is late.
  if (arriving.source === 'stripe') return wouldOverpay && days >= 0 && arriving.paidOn < today;
  return wouldOverpay || days === 0;
}
