import type { JobRoleDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { AssigneeInput } from '../../ui/form/inputs/AssigneeInput';
import { ClientInput } from '../../ui/form/inputs/ClientInput';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { URGENCY_CHOICES } from '../../ui/statuses';
import { AdvertCheck } from '../adverts/AdvertCheck';
import { PlacesEffect } from './PlacesEffect';

export function RoleInputs() {
  const role = useRecordContext<JobRoleDto>();
  return (
    <>
      <ClientInput />
      <InputRow>
        <Input source="title" label="Title" validate={requiredText('Title is required')} />
        <Input source="location" label="Location" validate={requiredText('Location is required')} />
      </InputRow>
      {role?.publishedAt && <AdvertCheck roleId={role.id} />}
      <FlagInput
        source="isRemote"
        label="Fully remote"
        helperText="Search engines are told so. Leave it off for a hybrid role, or one in a remote place."
      />
      <InputRow>
        <SalaryInput source="salaryMin" label="Minimum salary" />
        <SalaryInput source="salaryMax" label="Maximum salary" />
      </InputRow>
      <InputRow>
        <Input source="roleType" label="Type" placeholder="Full-time" />
        <Input source="industry" label="Industry" />
      </InputRow>
      <InputRow>
        <WholeInput
          source="places"
          label="People to hire"
          min={1}
          validate={requiredText('Enter a number')}
        />
        <OneOfInput source="urgency" label="Urgency" choices={URGENCY_CHOICES} />
      </InputRow>
      <PlacesEffect />
      <AssigneeInput label="Owner" />
      <ListInput
        source="skills"
        label="Skills wanted"
        separator=","
        helperText="Separate them with commas. Candidates are ranked on these, experience, location and the maximum salary."
      />
      <WholeInput source="minYearsExperience" label="Years of experience wanted" min={0} />
      <LongInput
        source="description"
        label="Description"
        helperText="The client sees this in their portal."
      />
    </>
  );
}
