import { COMMISSION } from '@firstday/backend/money';

/** All in cents. A saving below zero means that the commission is the cheaper of the two. */
export function compareFees(salaryDollars: number, hires: number, flatFeeCents: number) {
  const commissionAt = (rate: number) => Math.round(salaryDollars * rate) * 100 * hires;
  const [low, high] = [commissionAt(COMMISSION.low), commissionAt(COMMISSION.high)];
  const flat = flatFeeCents * hires;
  return { low, high, flat, leastSaved: low - flat, mostSaved: high - flat };
}
