/** What a traditional recruiter takes, as a share of salary. */
export const COMMISSION = { low: 0.15, high: 0.2 } as const;

export const toCents = (dollars: number): number => Math.round(dollars * 100);

export const toDollars = (cents: number): number => cents / 100;

/** An amount as people type it: `85000`, `$85,000.00`, `AUD 85 000` or `85k`. */
export function readDollars(typed: string): number | undefined {
  const plain = typed
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/^(aud?|a)?\$?|aud$/g, '');
  if (/^\d+(\.\d+)?k$/.test(plain)) return Math.round(parseFloat(plain) * 1_000);
  // `85.000` and `85,00` could each mean two things.
  const isClear = /^\d+((,\d{2,3})*,\d{3})?(\.\d{0,2})?$/.test(plain);
  return isClear ? Number(plain.replaceAll(',', '')) : undefined;
}

/** What an arrow key makes of a typed amount. Any other key makes nothing. */
export function stepDollars(typed: string, key: string, step: number): number | undefined {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[key];
  return direction && Math.max(0, toDollars(toCents((readDollars(typed) ?? 0) + direction * step)));
}

/** GST is one eleventh of the inclusive price, to the nearest cent. */
export function splitGst(totalCents: number): { netCents: number; gstCents: number } {
  const gstCents = Math.round(totalCents / 11);
  return { netCents: totalCents - gstCents, gstCents };
}

/** `$3,500.00`, for columns of figures that add up. Loading `Intl` for this would stall a phone. */
export const formatMoneyExact = (cents: number): string =>
  `${cents < 0 ? '−' : ''}$${toDollars(Math.abs(cents))
    .toFixed(2)
    .replace(/\B(?=(\d{3})+\.)/g, ',')}`;

/** `$3,500` or `$4,999.95`: cents show only when there are some. */
export const formatMoney = (cents: number): string => formatMoneyExact(cents).replace(/\.00$/, '');

export const formatSalary = (dollars: number) => formatMoney(dollars * 100);

export function salaryRange(min: number | null, max: number | null): string {
  if (min === null) return max === null ? 'Salary not specified' : `Up to ${formatSalary(max)}`;
  return max === null ? `${formatSalary(min)}+` : `${formatSalary(min)} – ${formatSalary(max)}`;
}
