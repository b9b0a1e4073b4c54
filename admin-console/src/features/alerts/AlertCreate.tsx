import { CreatePage } from '../../ui/form/CreatePage';
import { messageInput } from './messageInput';

export const AlertCreate = () => (
  <CreatePage
    resource="alerts"
    title="Alert all staff"
    label="Raise Alert"
    failure="Failed to raise alert"
    success={() => 'Alert raised'}
    endsAtList
  >
    {messageInput}
  </CreatePage>
);
