import type { CandidateDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import {
  Input,
  InputRow,
  isEmail,
  ListInput,
  LongInput,
  needs,
  SalaryInput,
  WholeInput,
} from '../../ui/form/inputs';
import { CreatePage, EditPage } from '../../ui/form/SaveForm';
import { CandidateList } from './CandidateList';
import { CandidateShow } from './CandidateShow';

function CandidateInputs() {
  const hasStoredResume = Boolean(useRecordContext<CandidateDto>()?.resumeId);
  return (
    <>
      <InputRow>
        <Input source="fullName" label="Full name" validate={needs('Full name is required')} />
        <Input source="location" label="Location" />
      </InputRow>
      <InputRow>
        <Input source="email" label="Email" type="email" validate={isEmail} />
        <Input source="phone" label="Phone" type="tel" />
      </InputRow>
      <ListInput
        source="skills"
        label="Skills"
        separator=","
        helperText="Separate them with commas."
      />
      <LongInput source="experience" label="Experience" />
      <InputRow>
        <WholeInput source="yearsExperience" label="Years of experience" min={0} />
        <SalaryInput source="currentSalary" label="Current salary" />
        <SalaryInput source="expectedSalary" label="Expected salary" />
      </InputRow>
      {!hasStoredResume && (
        <Input source="resumeUrl" label="Link to resume" type="url" placeholder="https://" />
      )}
    </>
  );
}

const CandidateCreate = () => (
  <CreatePage<CandidateDto>
    title="Add Candidate"
    label="Create Candidate"
    failure="Failed to create candidate"
    success={({ fullName }) => `Candidate ${fullName} created successfully!`}
    defaultValues={{ skills: [] }}
  >
    <CandidateInputs />
  </CreatePage>
);

const CandidateEdit = () => (
  <EditPage noun="candidate">
    <CandidateInputs />
  </EditPage>
);

export const candidates = {
  name: 'candidates',
  list: CandidateList,
  show: CandidateShow,
  create: CandidateCreate,
  edit: CandidateEdit,
  recordRepresentation: 'fullName',
};
