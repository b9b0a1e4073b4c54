import { CONTRACT_LIMITS, type ContractValues } from '@firstday/backend/contract-terms';
import { useWatch } from 'react-hook-form';

export const isWholeUpTo = (max: number, typed: unknown) =>
  typeof typed === 'number' && Number.isInteger(typed) && typed >= 1 && typed <= max;

/** The contract's values as the form has them, unless one is half typed. */
export function useTypedValues(): ContractValues | undefined {
  const [paymentTime, guaranteeDays, proposalValidityDays] = useWatch<
    ContractValues,
    ['paymentTime', 'guaranteeDays', 'proposalValidityDays']
  >({ name: ['paymentTime', 'guaranteeDays', 'proposalValidityDays'] });
  const isWhole =
    isWholeUpTo(CONTRACT_LIMITS.guaranteeDays, guaranteeDays) &&
    isWholeUpTo(CONTRACT_LIMITS.validityDays, proposalValidityDays) &&
    isWholeUpTo(CONTRACT_LIMITS.paymentAmount, paymentTime.amount);
  return isWhole ? { paymentTime, guaranteeDays, proposalValidityDays } : undefined;
}
