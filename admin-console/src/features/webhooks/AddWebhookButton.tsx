import { Plus } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { AddWebhookDialog } from './AddWebhookDialog';

export const AddWebhookButton = () => (
  <DialogButton
    variant="contained"
    color="secondary"
    dialog={(close) => <AddWebhookDialog onClose={close} />}
  >
    <Plus /> Add a webhook
  </DialogButton>
);
