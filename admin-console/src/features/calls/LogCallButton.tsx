import type { ButtonProps } from '@mui/material';
import { PhoneCall } from 'lucide-react';
import type { Callee } from '../../ui/callee';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const LogCallDialog = dialogOnDemand(async () => (await import('./LogCallDialog')).LogCallDialog);

type Props = { callee: Callee } & Pick<ButtonProps, 'size' | 'variant' | 'color'>;

export const LogCallButton = ({ callee, ...button }: Props) => (
  <DialogButton {...button} dialog={(close) => <LogCallDialog callee={callee} onClose={close} />}>
    <PhoneCall /> Log call
  </DialogButton>
);
