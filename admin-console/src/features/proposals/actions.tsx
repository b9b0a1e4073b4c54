import type { ProposalDto } from '@firstday/backend/api';
import { api, statusOf } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { useAction } from '../../ui/useAction';
import { numberOf } from './format';

interface ProposalProps {
  proposal: ProposalDto;
}

export const ReplaceLinkButton = ({ proposal }: ProposalProps) => (
  <DialogButton
    size="small"
    variant="text"
    dialog={(close) => <ReplaceLinkDialog proposal={proposal} onClose={close} />}
  >
    Replace link
  </DialogButton>
);

function ReplaceLinkDialog({ proposal, onClose }: ProposalProps & { onClose: () => void }) {
  const replace = useAction(() => api('POST', `admin/proposals/${proposal.id}/replace-token`), {
    failure: 'Failed to replace the link',
    success: 'Link replaced',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title="Replace this link?"
      label="Replace link"
      isDestructive
      action={replace}
      onClose={onClose}
    >
      <p>
        The old link stops working at once, in emails already sent too. The client will need the new
        one, and is not reminded until you send it.
      </p>
    </ConfirmDialog>
  );
}

export function DeleteProposal({ proposal, isSmall }: ProposalProps & { isSmall?: boolean }) {
  if (proposal.archivedAt) return null;
  const isSigned = proposal.status === 'signed';
  return (
    <DeleteButton
      id={proposal.id}
      noun="Proposal"
      name={numberOf(proposal)}
      isSmall={isSmall}
      failure={(error) =>
        `${statusOf(error) ? 'Failed to delete' : 'Error deleting'} proposal. Please try again.`
      }
      {...(isSigned && { label: 'Archive', success: 'Proposal archived' })}
    >
      <p>Are you sure you want to delete the proposal for {proposal.clientName}?</p>
      <p>
        {isSigned
          ? 'It is signed, so it will be archived: it leaves the lists and counts, and its PDF and evidence stay.'
          : 'This action cannot be undone. The proposal and all associated data will be permanently removed.'}
      </p>
    </DeleteButton>
  );
}
