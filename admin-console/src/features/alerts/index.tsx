import type { AlertDto } from '@firstday/backend/api';
import { LongInput, needs } from '../../ui/form/inputs';
import { CreatePage, EditPage } from '../../ui/form/SaveForm';
import { AlertList } from './AlertList';

const message = (
  <LongInput source="message" label="Message" validate={needs('Message is required')} />
);

const AlertCreate = () => (
  <CreatePage<AlertDto>
    title="Alert all staff"
    label="Raise Alert"
    failure="Failed to raise alert"
    success={() => 'Alert raised'}
    endsAtList
  >
    {message}
  </CreatePage>
);

const AlertEdit = () => (
  <EditPage noun="alert" endsAtList>
    {message}
  </EditPage>
);

export const alerts = { name: 'alerts', list: AlertList, create: AlertCreate, edit: AlertEdit };
