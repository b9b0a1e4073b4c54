import type { TodayDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { TotalTag } from './TotalTag';

export function RequestedRolesPanel({
  today: { requestedRoles, requestedRolesTotal },
}: {
  today: TodayDto;
}) {
  if (requestedRolesTotal === 0) return null;
  return (
    <Panel title="Clients with another role to fill" action={<TotalTag of={requestedRolesTotal} />}>
      {requestedRoles.map(({ proposalId, title, clientName, places, createdAt }) => (
        <RelatedLine
          key={proposalId}
          resource="proposals"
          id={proposalId}
          name={`${title} at ${clientName}`}
          detail={
            <>
              {count(places, 'hire')} · asked <TimeAgo at={createdAt} />
            </>
          }
          end={<Tag tone="warning">Draft to send</Tag>}
        />
      ))}
    </Panel>
  );
}
