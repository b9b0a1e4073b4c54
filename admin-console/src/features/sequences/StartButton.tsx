import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import type { StartProps } from './StartDialog';

const StartDialog = dialogOnDemand(async () => (await import('./StartDialog')).StartDialog);

export const StartButton = (props: StartProps) => (
  <DialogButton size="small" dialog={(close) => <StartDialog {...props} onClose={close} />}>
    Start sequence
  </DialogButton>
);
