import type { IssueInvoiceDto } from '@firstday/backend/api';
import type { ButtonProps } from '@mui/material';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const OneOffDialog = dialogOnDemand(async () => (await import('./OneOffDialog')).OneOffDialog);

export const OneOffButton = ({
  initial,
  ...button
}: { initial?: IssueInvoiceDto } & ButtonProps) => (
  <DialogButton
    dialog={(close) => <OneOffDialog initial={initial} onClose={close} />}
    {...button}
  />
);
