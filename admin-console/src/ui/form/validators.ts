import { LIMITS } from '@firstday/backend/limits';
import { formatMoney } from '@firstday/backend/money';

/** Like react-admin's `required`, but spaces alone do not count. */
export const requiredText = (message: string) =>
  Object.assign(
    (value: string | number | null | undefined) =>
      String(value ?? '').trim() ? undefined : message,
    { isRequired: true },
  );

export const isEmail = (value?: string | null) =>
  !value || /^\s*[^\s@]+@[^\s@]+\.[^\s@]+\s*$/.test(value) ? undefined : 'Invalid email address';

export const areEmails = (value?: string | null) =>
  value
    ?.split(/[\s,;]+/)
    .map(isEmail)
    .find(Boolean);

/** A price below a proposal's minimum could never be used. */
export function isFee(cents?: number | null) {
  if (typeof cents !== 'number' || cents >= LIMITS.feeMinCents) return undefined;
  return cents > 0
    ? `The price must be at least ${formatMoney(LIMITS.feeMinCents)}`
    : 'Please enter a valid price';
}
