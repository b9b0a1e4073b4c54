import type { AlertDto } from '@firstday/backend/api';
import { CreatePage } from '../../ui/form/CreatePage';
import { messageInput } from './messageInput';

export const AlertCreate = () => (
  <CreatePage<AlertDto>
    title="Alert all staff"
    label="Raise Alert"
    failure="Failed to raise alert"
    success={() => 'Alert raised'}
    endsAtList
  >
    {messageInput}
  </CreatePage>
);
