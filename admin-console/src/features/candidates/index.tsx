import { onDemand } from '../../ui/onDemand';
import { CandidateCreate } from './CandidateCreate';
import { CandidateEdit } from './CandidateEdit';
import { CandidateList } from './CandidateList';

const CandidateShow = onDemand(() => import('./CandidateShow'), 'CandidateShow');

export const candidates = {
  name: 'candidates',
  list: CandidateList,
  show: CandidateShow,
  create: CandidateCreate,
  edit: CandidateEdit,
  recordRepresentation: 'fullName',
};
