import { CreatePage } from '../../ui/form/CreatePage';
import { CandidateInputs } from './CandidateInputs';

export const CandidateCreate = () => (
  <CreatePage
    resource="candidates"
    title="Add Candidate"
    label="Create Candidate"
    failure="Failed to create candidate"
    success={({ fullName }) => `Candidate ${fullName} created successfully!`}
    defaultValues={{ skills: [] }}
  >
    <CandidateInputs />
  </CreatePage>
);
