import { CreatePage } from '../../ui/form/CreatePage';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { ClientInputs } from './ClientInputs';

export const ClientCreate = () => (
  <CreatePage
    resource="clients"
    title="Add New Client"
    label="Create Client"
    incomplete="Please fill in all required fields"
    failure="Failed to create client"
    success={({ companyName }) => `Client ${companyName} created successfully!`}
    defaultValues={{ status: 'active' }}
  >
    <ClientInputs />
    <LongInput source="notes" label="Notes" />
  </CreatePage>
);
