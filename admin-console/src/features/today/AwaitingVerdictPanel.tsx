import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { formatAppointment } from '../../ui/time';
import { VerdictButton } from '../shortlists/VerdictButton';
import { TotalTag } from './TotalTag';

export function AwaitingVerdictPanel({
  today: { awaitingVerdict, awaitingVerdictTotal },
}: {
  today: TodayDto;
}) {
  if (awaitingVerdictTotal === 0) return null;
  return (
    <Panel title="Interviews with no verdict" action={<TotalTag of={awaitingVerdictTotal} />}>
      {awaitingVerdict.map((one) => (
        <RelatedLine
          key={one.id}
          resource="roles"
          id={one.jobRoleId}
          name={`${one.candidateName} for ${one.roleTitle}`}
          detail={`With ${one.contactName} at ${one.clientName}, ${formatAppointment(one.startsAt ?? '')}`}
          end={<VerdictButton interview={one} />}
        />
      ))}
    </Panel>
  );
}
