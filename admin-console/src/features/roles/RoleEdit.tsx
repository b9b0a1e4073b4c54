import { EditPage } from '../../ui/form/EditPage';
import { RoleInputs } from './RoleInputs';

export const RoleEdit = () => (
  <EditPage noun="job role" tab="brief">
    <RoleInputs />
  </EditPage>
);
