import type { ButtonProps } from '@mui/material';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import type { StartProps } from './StartDialog';

const StartDialog = dialogOnDemand(async () => (await import('./StartDialog')).StartDialog);

export const StartButton = ({ variant, ...props }: StartProps & Pick<ButtonProps, 'variant'>) => (
  <DialogButton
    size="small"
    variant={variant}
    dialog={(close) => <StartDialog {...props} onClose={close} />}
  >
    Start sequence
  </DialogButton>
);
