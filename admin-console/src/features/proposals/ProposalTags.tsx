import type { ProposalDto } from '@firstday/backend/api';
import { PROPOSAL_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';

export const ProposalTags = ({ proposal }: { proposal: ProposalDto }) => (
  <>
    <StatusTag labels={PROPOSAL_STATUS} value={proposal.status} />
    {proposal.archivedAt && <Tag>Archived</Tag>}
  </>
);
