import { formatCalendarDate } from '@firstday/backend/dates';
import { Notice } from '../../ui/Notice';
import { useChecks } from './useChecks';

export function RightToWorkNotice({ candidateId }: { candidateId: number }) {
  const { data } = useChecks(candidateId);
  const [latest] = data?.rightToWorkChecks ?? [];
  if (!data || !latest) return null;
  const day = formatCalendarDate(latest.expiresOn ?? latest.checkedOn);
  const warnings: Partial<Record<typeof data.rightToWork, string>> = {
    none: `A check on ${day} found no right to work.`,
    expired: `Their right to work expired on ${day}. Check it again.`,
    expiring: `Their right to work expires on ${day}. Check it again before then.`,
  };
  const warning = warnings[data.rightToWork];
  return warning && <Notice severity="warning">{warning}</Notice>;
}
