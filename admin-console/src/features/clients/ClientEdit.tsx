import { EditPage } from '../../ui/form/EditPage';
import { ClientInputs } from './ClientInputs';

export const ClientEdit = () => (
  <EditPage noun="client">
    <ClientInputs />
  </EditPage>
);
