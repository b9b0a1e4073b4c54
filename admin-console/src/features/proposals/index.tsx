import { onDemand } from '../../ui/onDemand';
import { ProposalEdit } from './ProposalEdit';
import { ProposalList } from './ProposalList';

const ProposalShow = onDemand(() => import('./ProposalShow'), 'ProposalShow');
const ProposalCreate = onDemand(() => import('./ProposalCreate'), 'ProposalCreate');

export const proposals = {
  name: 'proposals',
  list: ProposalList,
  show: ProposalShow,
  create: ProposalCreate,
  edit: ProposalEdit,
};
