import type { ProposalDto } from '@firstday/backend/api';
import { Send } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const SendDialog = dialogOnDemand(async () => (await import('./SendDialog')).SendDialog);

export function SendButton({ proposal, size }: { proposal: ProposalDto; size?: 'small' }) {
  const isDraft = proposal.status === 'draft';
  return (
    <DialogButton
      size={size}
      {...(isDraft && { variant: 'contained', color: 'secondary' })}
      dialog={(close) => <SendDialog proposal={proposal} onClose={close} />}
    >
      <Send /> {isDraft ? 'Send Proposal' : 'Send again'}
    </DialogButton>
  );
}
