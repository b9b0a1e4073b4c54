import type { MatchDto, PlacedElsewhereDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { Notice } from '../../ui/states';

/** Follows "placed as". */
export const describePlacement = ({ roleTitle, clientName, startDate }: PlacedElsewhereDto) =>
  `${roleTitle} at ${clientName}, from ${formatCalendarDate(startDate)}`;

export function PlacedElsewhereNotice({ match, advice }: { match: MatchDto; advice?: string }) {
  if (!match.placedElsewhere) return null;
  return (
    <Notice severity="warning">
      {match.candidate.fullName} is already placed as {describePlacement(match.placedElsewhere)}.{' '}
      {advice}
    </Notice>
  );
}
