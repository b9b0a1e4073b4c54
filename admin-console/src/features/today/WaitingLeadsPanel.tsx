import type { TodayDto } from '@firstday/backend/api';
import { usePanelOrder } from '../../ui/panel/orders';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { useTodayScope } from './scope';
import { SeeAllLink } from './SeeAllLink';
import { TotalTag } from './TotalTag';
import { WaitingLeadLine } from './WaitingLeadLine';

const NONE = {
  mine: 'None of your leads is waiting.',
  unassigned: 'Nobody is waiting without an owner.',
  everyone:
    'Nobody is waiting. New enquiries appear here, against the 4 business hours that your site promises.',
};

export function WaitingLeadsPanel({ today: { waiting, waitingTotal } }: { today: TodayDto }) {
  const { scope, showsOwners } = useTodayScope();
  usePanelOrder('leads', waiting);
  return (
    <Panel title="Waiting for a reply" action={<TotalTag of={waitingTotal} />}>
      {waitingTotal === 0 && <SecondaryText>{NONE[scope]}</SecondaryText>}
      {waiting.map((lead) => (
        <WaitingLeadLine
          key={lead.id}
          lead={lead}
          canTake={scope === 'unassigned' || (showsOwners && lead.assignedTo === null)}
        />
      ))}
      <SeeAllLink
        shown={waiting}
        total={waitingTotal}
        resource="leads"
        filter={{ awaitingReply: true }}
        sort="awaitingReplySince"
      />
    </Panel>
  );
}
