import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { feeOf } from '../proposals/format';
import { RenewButton } from '../proposals/RenewButton';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';

export function RequestedProposalsPanel({
  today: { requested, requestedTotal },
}: {
  today: TodayDto;
}) {
  if (requestedTotal === 0) return null;
  return (
    <Panel title="Asked for a new proposal" action={<TotalTag of={requestedTotal} />}>
      {requested.map((proposal) => (
        <RelatedLine
          key={proposal.id}
          resource="proposals"
          id={proposal.id}
          name={proposal.clientName}
          detail={`${proposal.roleTitle} · ${feeOf(proposal)} · ${proposal.status}`}
          end={<RenewButton proposal={proposal} size="small" />}
        />
      ))}
      <SeeAllLink
        shown={requested}
        total={requestedTotal}
        resource="proposals"
        filter={{ renewalRequested: true }}
        sort="expiresAt"
      />
    </Panel>
  );
}
