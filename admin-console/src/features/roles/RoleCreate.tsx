import { useSearchParams } from 'react-router-dom';
import { CreatePage } from '../../ui/form/CreatePage';
import { useProfile } from '../../ui/lookups';
import { RoleInputs } from './RoleInputs';

export function RoleCreate() {
  const clientCompanyId = Number(useSearchParams()[0].get('client')) || undefined;
  const assignedTo = useProfile().data?.id;
  return (
    <CreatePage
      resource="roles"
      title="Add Job"
      label="Create Job"
      incomplete="Please fill in the required fields (Title and Location)"
      failure="Failed to create job"
      success={({ title, clientCompany }) =>
        `Job ${title} created successfully for ${clientCompany.companyName}!`
      }
      defaultValues={{
        clientCompanyId,
        assignedTo,
        status: 'active',
        places: 1,
        urgency: 1,
        skills: [],
      }}
      endsAtList
    >
      <RoleInputs />
    </CreatePage>
  );
}
