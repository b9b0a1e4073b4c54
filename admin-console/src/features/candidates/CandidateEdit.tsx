import { EditPage } from '../../ui/form/EditPage';
import { CandidateInputs } from './CandidateInputs';

export const CandidateEdit = () => (
  <EditPage noun="candidate">
    <CandidateInputs />
  </EditPage>
);
