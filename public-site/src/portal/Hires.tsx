import type { HireDto } from '@firstday/backend/api';
import { calendarDate, formatCalendarDate } from '@firstday/backend/dates';
import { ShieldCheck } from 'lucide-react';
import { useContent } from '../content';

function guaranteeOf({ status, isReplacement, guaranteeEndsOn }: HireDto, today: string) {
  if (status === 'claimed')
    return 'They have since left, and your guarantee covers their replacement.';
  if (isReplacement) return 'Your replacement under the guarantee, so there is no fee.';
  if (!guaranteeEndsOn) return 'This role’s guarantee has been used.';
  const lastDay = formatCalendarDate(guaranteeEndsOn);
  return guaranteeEndsOn < today
    ? `Your guarantee ran to ${lastDay}.`
    : `Your guarantee’s last day is ${lastDay}. If it isn’t working out, tell us by then and we’ll find a replacement.`;
}

export function Hires({ hires }: { hires: HireDto[] }) {
  const today = calendarDate(new Date(), useContent().timeZone);
  return hires.map((hire) => (
    <p key={hire.id} className="hire">
      <ShieldCheck />
      <span>
        <strong>
          {hire.candidateName ?? 'Your hire'}{' '}
          {hire.startDate < today || hire.status === 'claimed' ? 'started' : 'starts'} on{' '}
          {formatCalendarDate(hire.startDate)}.
        </strong>{' '}
        {guaranteeOf(hire, today)}
      </span>
    </p>
  ));
}
