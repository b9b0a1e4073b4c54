import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { InterviewActions } from '../shortlists/InterviewActions';
import { InterviewTimes } from '../shortlists/InterviewTimes';
import { TotalTag } from './TotalTag';

export function InterviewsToConfirmPanel({
  today: { toConfirm, toConfirmTotal },
}: {
  today: TodayDto;
}) {
  if (toConfirmTotal === 0) return null;
  return (
    <Panel title="Interviews to confirm" action={<TotalTag of={toConfirmTotal} />}>
      {toConfirm.map((one) => (
        <RelatedLine
          key={one.id}
          resource="roles"
          id={one.jobRoleId}
          name={`${one.candidateName} for ${one.roleTitle} at ${one.clientName}`}
          detail={<InterviewTimes interview={one} />}
          end={<InterviewActions interview={one} />}
        />
      ))}
    </Panel>
  );
}
