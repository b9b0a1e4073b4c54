import { EditPage } from '../../ui/form/EditPage';
import { LeadInputs } from './LeadInputs';

export const LeadEdit = () => (
  <EditPage noun="lead">
    <LeadInputs />
  </EditPage>
);
