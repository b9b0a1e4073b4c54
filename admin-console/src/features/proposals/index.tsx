import { ProposalCreate } from './ProposalCreate';
import { ProposalEdit } from './ProposalEdit';
import { ProposalList } from './ProposalList';
import { ProposalShow } from './ProposalShow';

export const proposals = {
  name: 'proposals',
  list: ProposalList,
  show: ProposalShow,
  create: ProposalCreate,
  edit: ProposalEdit,
};
