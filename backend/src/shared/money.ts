/** What a traditional recruiter takes, as a share of salary. */
export const COMMISSION = { low: 0.15, high: 0.2 } as const;

export const toCents = (dollars: number): number => Math.round(dollars * 100);

export const toDollars = (cents: number): number => cents / 100;

/** GST is one eleventh of the inclusive price, to the nearest cent. */
export function splitGst(totalCents: number): { netCents: number; gstCents: number } {
  const gstCents = Math.round(totalCents / 11);
  return { netCents: totalCents - gstCents, gstCents };
}

/** `$3,500.00`, for columns of figures that add up. Loading `Intl` for this would stall a phone. */
export const formatMoneyExact = (cents: number): string =>
  `$${toDollars(cents)
    .toFixed(2)
    .replace(/\B(?=(\d{3})+\.)/g, ',')}`;

/** `$3,500` or `$4,999.95`: cents show only when there are some. */
export const formatMoney = (cents: number): string => formatMoneyExact(cents).replace(/\.00$/, '');

export const formatSalary = (dollars: number) => formatMoney(dollars * 100);

export function salaryRange(min: number | null, max: number | null): string {
  if (min === null) return max === null ? 'Salary not specified' : `Up to ${formatSalary(max)}`;
  return max === null ? `${formatSalary(min)}+` : `${formatSalary(min)} – ${formatSalary(max)}`;
}
