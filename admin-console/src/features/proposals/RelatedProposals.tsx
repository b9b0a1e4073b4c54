import type { ReactNode } from 'react';
import { Related } from '../../ui/record/Related';
import { feeOf, numberOf } from './format';
import { ProposalTags } from './ProposalTags';

export const RelatedProposals = (props: { filter: object; empty?: string; action?: ReactNode }) => (
  <Related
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
