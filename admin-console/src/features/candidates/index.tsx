import { CandidateCreate } from './CandidateCreate';
import { CandidateEdit } from './CandidateEdit';
import { CandidateList } from './CandidateList';
import { CandidateShow } from './CandidateShow';

export const candidates = {
  name: 'candidates',
  list: CandidateList,
  show: CandidateShow,
  create: CandidateCreate,
  edit: CandidateEdit,
  recordRepresentation: 'fullName',
};
