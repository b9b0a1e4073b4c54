import { DialogButton } from '../../ui/DialogButton';
import { useCan } from '../../ui/useCan';
import { DestroyDialog, type Destruction } from './DestroyDialog';

export function DestroyButton(destruction: Destruction) {
  if (!useCan('erase', 'deleted')) return null;
  return (
    <DialogButton
      size="small"
      color="error"
      dialog={(close) => <DestroyDialog {...destruction} onClose={close} />}
    >
      Delete for good
    </DialogButton>
  );
}
