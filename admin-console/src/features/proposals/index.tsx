import { onDemand } from '../../ui/onDemand';
import { ProposalList } from './ProposalList';

const ProposalShow = onDemand(() => import('./ProposalShow'), 'ProposalShow');
const ProposalCreate = onDemand(() => import('./ProposalCreate'), 'ProposalCreate');
const ProposalEdit = onDemand(() => import('./ProposalEdit'), 'ProposalEdit');

export const proposals = {
  name: 'proposals',
  list: ProposalList,
  show: ProposalShow,
  create: ProposalCreate,
  edit: ProposalEdit,
};
