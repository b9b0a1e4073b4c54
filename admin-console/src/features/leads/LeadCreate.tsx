import { CreatePage } from '../../ui/form/CreatePage';
import { NoteInput } from '../../ui/form/inputs/NoteInput';
import { LeadInputs } from './LeadInputs';

export const LeadCreate = () => (
  <CreatePage
    resource="leads"
    title="Add Lead"
    label="Create Lead"
    failure="Failed to create lead"
    success={({ fullName }) => `Lead ${fullName} created successfully!`}
    defaultValues={{ source: 'contact', urgencyScore: 1 }}
  >
    <LeadInputs />
    <NoteInput source="notes" label="Notes" />
  </CreatePage>
);
