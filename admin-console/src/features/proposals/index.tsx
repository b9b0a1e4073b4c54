import { onDemand } from '../../ui/onDemand';

const ProposalShow = onDemand(() => import('./ProposalShow'), 'ProposalShow');
const ProposalCreate = onDemand(() => import('./ProposalCreate'), 'ProposalCreate');
const ProposalEdit = onDemand(() => import('./ProposalEdit'), 'ProposalEdit');

export const proposals = {
  name: 'proposals',
  list: onDemand(() => import('./ProposalList'), 'ProposalList'),
  show: ProposalShow,
  create: ProposalCreate,
  edit: ProposalEdit,
};
