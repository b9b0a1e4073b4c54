import { count } from '@firstday/backend/text';
import { useBusiness, useSettingsGaps } from '../../ui/lookups';

/**
 * ` for 30 days`: how long a proposal that is sent or renewed now stays open. It is blank until
 * known, and while the terms might type out another figure.
 */
export function useValidity(): string {
  const days = useBusiness().data?.proposalValidityDays;
  const isInDoubt = useSettingsGaps()?.termsWarnings;
  return days && !isInDoubt ? ` for ${count(days, 'day')}` : '';
}
