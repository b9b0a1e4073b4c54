import { EditPage } from '../../ui/form/EditPage';
import { messageInput } from './messageInput';

export const AlertEdit = () => (
  <EditPage noun="alert" endsAtList>
    {messageInput}
  </EditPage>
);
