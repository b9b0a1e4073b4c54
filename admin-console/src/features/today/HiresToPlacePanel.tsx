import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { ConfirmStartButton } from '../placements/ConfirmStartButton';
import { TotalTag } from './TotalTag';

export function HiresToPlacePanel({ today: { toPlace, toPlaceTotal } }: { today: TodayDto }) {
  if (toPlaceTotal === 0) return null;
  return (
    <Panel title="Hired, with no start date" action={<TotalTag of={toPlaceTotal} />}>
      {toPlace.map((match) => (
        <RelatedLine
          key={match.id}
          resource="candidates"
          id={match.candidateId}
          name={match.candidate.fullName}
          detail={`${match.roleTitle} at ${match.clientName}${match.placedElsewhere ? ' · Placed elsewhere' : ''}`}
          end={<ConfirmStartButton match={match} />}
        />
      ))}
    </Panel>
  );
}
