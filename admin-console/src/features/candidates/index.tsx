import { onDemand } from '../../ui/onDemand';

const CandidateShow = onDemand(() => import('./CandidateShow'), 'CandidateShow');
const CandidateCreate = onDemand(() => import('./CandidateCreate'), 'CandidateCreate');
const CandidateEdit = onDemand(() => import('./CandidateEdit'), 'CandidateEdit');
const CandidateList = onDemand(() => import('./CandidateList'), 'CandidateList');

export const candidates = {
  name: 'candidates',
  list: CandidateList,
  show: CandidateShow,
  create: CandidateCreate,
  edit: CandidateEdit,
  recordRepresentation: 'fullName',
};
