import type { ProposalDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { DoneDialog } from '../../ui/DoneDialog';
import { LinkToCopy } from '../../ui/LinkToCopy';

export const HeldDialog = ({
  proposal,
  onClose,
}: {
  proposal: ProposalDto;
  onClose: () => void;
}) => (
  <DoneDialog title="The email was held, not sent" onClose={onClose}>
    <Typography>
      No mail server is set, so the message is waiting in the Outbox. The proposal is open for
      signing: give {proposal.contactPerson ?? 'the client'} this link yourself.
    </Typography>
    <LinkToCopy url={proposal.publicUrl} label="Proposal link" />
  </DoneDialog>
);
