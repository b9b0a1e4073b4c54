import type { JobRoleDto } from '@firstday/backend/api';
import { useRecordContext } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import {
  ClientInput,
  FlagInput,
  Input,
  InputRow,
  ListInput,
  LongInput,
  needs,
  OneOfInput,
  SalaryInput,
  WholeInput,
} from '../../ui/form/inputs';
import { CreatePage, EditPage } from '../../ui/form/SaveForm';
import { URGENCY_CHOICES } from '../../ui/statuses';
import { AdvertCheck } from './AdvertCheck';
import { PlacesEffect } from './Places';
import { RoleList } from './RoleList';
import { RoleShow } from './RoleShow';

function RoleInputs() {
  const role = useRecordContext<JobRoleDto>();
  return (
    <>
      <ClientInput />
      <InputRow>
        <Input source="title" label="Title" validate={needs('Title is required')} />
        <Input source="location" label="Location" validate={needs('Location is required')} />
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
          validate={needs('Enter a number')}
        />
        <OneOfInput source="urgency" label="Urgency" choices={URGENCY_CHOICES} />
      </InputRow>
      <PlacesEffect />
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

function RoleCreate() {
  const clientCompanyId = Number(useSearchParams()[0].get('client')) || undefined;
  return (
    <CreatePage<JobRoleDto>
      title="Add Job"
      label="Create Job"
      incomplete="Please fill in the required fields (Title and Location)"
      failure="Failed to create job"
      success={({ title, clientCompany }) =>
        `Job ${title} created successfully for ${clientCompany.companyName}!`
      }
      defaultValues={{ clientCompanyId, status: 'active', places: 1, urgency: 1, skills: [] }}
      endsAtList
    >
      <RoleInputs />
    </CreatePage>
  );
}

const RoleEdit = () => (
  <EditPage noun="job role">
    <RoleInputs />
  </EditPage>
);

export const roles = {
  name: 'roles',
  list: RoleList,
  show: RoleShow,
  create: RoleCreate,
  edit: RoleEdit,
  recordRepresentation: 'title',
};
