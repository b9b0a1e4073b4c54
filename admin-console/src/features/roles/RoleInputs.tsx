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

/** For the form, and for editing in place. */
export const ROLE_INPUTS = {
  title: <Input source="title" label="Title" validate={requiredText('Title is required')} />,
  location: (
    <Input source="location" label="Location" validate={requiredText('Location is required')} />
  ),
  isRemote: (
    <FlagInput
      source="isRemote"
      label="Fully remote"
      helperText="Search engines are told so. Leave it off for a hybrid role, or one in a remote place."
    />
  ),
  salaryMin: <SalaryInput source="salaryMin" label="Minimum salary" />,
  salaryMax: <SalaryInput source="salaryMax" label="Maximum salary" />,
  roleType: <Input source="roleType" label="Type" placeholder="Full-time" />,
  industry: <Input source="industry" label="Industry" />,
  places: (
    <WholeInput
      source="places"
      label="People to hire"
      min={1}
      validate={requiredText('Enter a number')}
    />
  ),
  urgency: <OneOfInput source="urgency" label="Urgency" choices={URGENCY_CHOICES} />,
  skills: (
    <ListInput
      source="skills"
      label="Skills wanted"
      separator=","
      helperText="Separate them with commas. Candidates are ranked on these, experience, location and the maximum salary."
    />
  ),
  minYearsExperience: (
    <WholeInput source="minYearsExperience" label="Years of experience wanted" min={0} />
  ),
  description: (
    <LongInput
      source="description"
      label="Description"
      helperText="The client sees this in their portal."
    />
  ),
};

export function RoleInputs() {
  const role = useRecordContext<JobRoleDto>();
  return (
    <>
      <ClientInput />
      <InputRow>
        {ROLE_INPUTS.title}
        {ROLE_INPUTS.location}
      </InputRow>
      {role?.publishedAt && <AdvertCheck roleId={role.id} />}
      {ROLE_INPUTS.isRemote}
      <InputRow>
        {ROLE_INPUTS.salaryMin}
        {ROLE_INPUTS.salaryMax}
      </InputRow>
      <InputRow>
        {ROLE_INPUTS.roleType}
        {ROLE_INPUTS.industry}
      </InputRow>
      <InputRow>
        {ROLE_INPUTS.places}
        {ROLE_INPUTS.urgency}
      </InputRow>
      <PlacesEffect />
      <AssigneeInput label="Owner" emptyText="Whoever has the client" />
      {ROLE_INPUTS.skills}
      {ROLE_INPUTS.minYearsExperience}
      {ROLE_INPUTS.description}
    </>
  );
}
