import type { ProposalDto } from '@firstday/backend/api';
import { RotateCw } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const RenewDialog = dialogOnDemand(async () => (await import('./RenewDialog')).RenewDialog);

export function RenewButton({ proposal, size }: { proposal: ProposalDto; size?: 'small' }) {
  return (
    <DialogButton
      size={size}
      variant="contained"
      color="secondary"
      dialog={(close) => <RenewDialog proposal={proposal} onClose={close} />}
    >
      <RotateCw /> Renew
    </DialogButton>
  );
}
