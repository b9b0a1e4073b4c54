import { CreatePage } from '../../ui/form/CreatePage';
import { NoteInput } from '../../ui/form/inputs/NoteInput';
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
    <NoteInput source="notes" label="Notes" />
  </CreatePage>
);
