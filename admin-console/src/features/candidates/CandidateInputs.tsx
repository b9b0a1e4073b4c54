import type { CandidateDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { isEmail, requiredText } from '../../ui/form/validators';

export function CandidateInputs() {
  const hasStoredResume = Boolean(useRecordContext<CandidateDto>()?.resumeId);
  return (
    <>
      <InputRow>
        <Input
          source="fullName"
          label="Full name"
          validate={requiredText('Full name is required')}
        />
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
      <Input source="noticePeriod" label="Notice period" placeholder="Such as 4 weeks" />
      {!hasStoredResume && (
        <Input source="resumeUrl" label="Link to resume" type="url" placeholder="https://" />
      )}
    </>
  );
}
