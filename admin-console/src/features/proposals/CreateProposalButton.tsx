import { type ButtonProps } from '@mui/material';
import { FileSignature } from 'lucide-react';
import { Can } from '../../ui/Can';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { type Addressee } from './addressee';

const CreateProposalDialog = dialogOnDemand(
  async () => (await import('./CreateProposalDialog')).CreateProposalDialog,
);

export const CreateProposalButton = ({
  client,
  role,
  lead,
  ...buttonProps
}: Addressee & Pick<ButtonProps, 'size' | 'variant' | 'color'>) => (
  <Can action="create" resource="proposals">
    <DialogButton
      {...buttonProps}
      dialog={(close) => (
        <CreateProposalDialog client={client} role={role} lead={lead} onClose={close} />
      )}
    >
      <FileSignature /> Create Proposal
    </DialogButton>
  </Can>
);
