import { CreatePage } from '../../ui/form/CreatePage';
import { LongInput } from '../../ui/form/inputs/LongInput';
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
    <LongInput source="notes" label="Notes" />
  </CreatePage>
);
