import type { TodayDto } from '@firstday/backend/api';
import { Panel } from '../../ui/record/Panel';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';
import { WaitingLeadLine } from './WaitingLeadLine';

/** Shown beside one's own work, or an enquiry with no owner would wait unseen. */
export function UnclaimedLeadsPanel({ today: { unclaimed, unclaimedTotal } }: { today: TodayDto }) {
  if (unclaimedTotal === 0) return null;
  return (
    <Panel title="Enquiries with no owner" action={<TotalTag of={unclaimedTotal} />}>
      {unclaimed.map((lead) => (
        <WaitingLeadLine key={lead.id} lead={lead} canTake />
      ))}
      <SeeAllLink
        shown={unclaimed}
        total={unclaimedTotal}
        resource="leads"
        filter={{ awaitingReply: true, assignedTo: null }}
        sort="awaitingReplySince"
      />
    </Panel>
  );
}
