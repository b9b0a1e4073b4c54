import type { ProposalDto } from '@firstday/backend/api';
import { Related } from '../ui/record/Related';
import { PROPOSAL_STATUS } from '../ui/statuses';
import { StatusTag } from '../ui/Tag';
import { feeOf, numberOf } from './format';

export const RelatedProposals = (props: { filter: object; empty?: string }) => (
  <Related<ProposalDto>
    {...props}
    title="Proposals"
    resource="proposals"
    line={(proposal) => ({
      name: numberOf(proposal),
      detail: `${proposal.roleTitle} · ${feeOf(proposal)}`,
      end: <StatusTag looks={PROPOSAL_STATUS} value={proposal.status} />,
    })}
  />
);
