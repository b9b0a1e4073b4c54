/** What a traditional recruiter takes, as a share of salary. */
export const COMMISSION = { low: 0.15, high: 0.2 } as const;

export const toCents = (dollars: number): number => Math.round(dollars * 100);

export const toDollars = (cents: number): number => cents / 100;

/** GST is one eleventh of the inclusive price, to the nearest cent. */
export function splitGst(totalCents: number): { netCents: number; gstCents: number } {
  const gstCents = Math.round(totalCents / 11);
  return { netCents: totalCents - gstCents, gstCents };
}

const currency = (digits: number) =>
  new Intl.NumberFormat('en-AU', {
    style: 'currency',
    currency: 'AUD',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
const wholeDollars = currency(0);
const dollarsAndCents = currency(2);

/** `$3,500` or `$4,999.95`: cents show only when there are some. */
export const formatMoney = (cents: number): string =>
  (cents % 100 === 0 ? wholeDollars : dollarsAndCents).format(toDollars(cents));

/** `$3,500.00`, for columns of figures that add up. */
export const formatMoneyExact = (cents: number): string => dollarsAndCents.format(toDollars(cents));
