import type { ProposalDto } from '@firstday/backend/api';
import { Related } from '../../ui/record/Related';
import { PROPOSAL_STATUS } from '../../ui/statuses';
import { StatusTag, Tag } from '../../ui/Tag';
import { feeOf, numberOf } from './format';

export const ProposalTags = ({ proposal }: { proposal: ProposalDto }) => (
  <>
    <StatusTag looks={PROPOSAL_STATUS} value={proposal.status} />
    {proposal.archivedAt && <Tag>Archived</Tag>}
  </>
);

export const RelatedProposals = (props: { filter: object; empty?: string }) => (
  <Related<ProposalDto>
    {...props}
    title="Proposals"
    resource="proposals"
    line={(proposal) => ({
      name: numberOf(proposal),
      detail: `${proposal.roleTitle} · ${feeOf(proposal)}`,
      end: <ProposalTags proposal={proposal} />,
    })}
  />
);
