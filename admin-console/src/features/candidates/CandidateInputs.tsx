import type { CandidateDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { isEmail, requiredText } from '../../ui/form/validators';

/** For the form, and for editing in place. */
export const CANDIDATE_INPUTS = {
  fullName: (
    <Input source="fullName" label="Full name" validate={requiredText('Full name is required')} />
  ),
  location: <Input source="location" label="Location" />,
  email: <Input source="email" label="Email" type="email" validate={isEmail} />,
  phone: <Input source="phone" label="Phone" type="tel" />,
  skills: (
    <ListInput
      source="skills"
      label="Skills"
      separator=","
      helperText="Separate them with commas."
    />
  ),
  experience: <LongInput source="experience" label="Experience" />,
  yearsExperience: <WholeInput source="yearsExperience" label="Years of experience" min={0} />,
  currentSalary: <SalaryInput source="currentSalary" label="Current salary" />,
  expectedSalary: <SalaryInput source="expectedSalary" label="Expected salary" />,
  noticePeriod: <Input source="noticePeriod" label="Notice period" placeholder="Such as 4 weeks" />,
};

export function CandidateInputs() {
  const hasStoredResume = Boolean(useRecordContext<CandidateDto>()?.resumeId);
  return (
    <>
      <InputRow>
        {CANDIDATE_INPUTS.fullName}
        {CANDIDATE_INPUTS.location}
      </InputRow>
      <InputRow>
        {CANDIDATE_INPUTS.email}
        {CANDIDATE_INPUTS.phone}
      </InputRow>
      {CANDIDATE_INPUTS.skills}
      {CANDIDATE_INPUTS.experience}
      <InputRow>
        {CANDIDATE_INPUTS.yearsExperience}
        {CANDIDATE_INPUTS.currentSalary}
        {CANDIDATE_INPUTS.expectedSalary}
      </InputRow>
      {CANDIDATE_INPUTS.noticePeriod}
      {!hasStoredResume && (
        <Input source="resumeUrl" label="Link to resume" type="url" placeholder="https://" />
      )}
    </>
  );
}
