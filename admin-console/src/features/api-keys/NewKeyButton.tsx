import { Plus } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { NewKeyDialog } from './NewKeyDialog';

export const NewKeyButton = () => (
  <DialogButton
    variant="contained"
    color="secondary"
    dialog={(close) => <NewKeyDialog onClose={close} />}
  >
    <Plus /> Make a key
  </DialogButton>
);
