import type { ProposalDto } from '@firstday/backend/api';
import { formatMoney, toCents } from '@firstday/backend/money';
import { proposalNumberOf } from '@firstday/backend/text';

export const numberOf = (proposal: { id: number }) => `Proposal ${proposalNumberOf(proposal)}`;

export const feeOf = ({ investmentAmount }: Pick<ProposalDto, 'investmentAmount'>) =>
  formatMoney(toCents(investmentAmount));
