import type { ProposalDto } from '@firstday/backend/api';
import { formatMoney, toCents } from '@firstday/backend/money';

export const numberOf = ({ id }: { id: number }) => `Proposal #${String(id).padStart(4, '0')}`;

export const feeOf = ({ investmentAmount }: Pick<ProposalDto, 'investmentAmount'>) =>
  formatMoney(toCents(investmentAmount));
