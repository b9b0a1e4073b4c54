import type { MatchDto } from '@firstday/backend/api';
import { Notice } from '../../ui/Notice';
import { describePlacement } from './format';

export function PlacedElsewhereNotice({ match, advice }: { match: MatchDto; advice?: string }) {
  if (!match.placedElsewhere) return null;
  return (
    <Notice severity="warning">
      {match.candidate.fullName} is already placed as {describePlacement(match.placedElsewhere)}.{' '}
      {advice}
    </Notice>
  );
}
