import type { ProposalDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useAction } from '../../ui/useAction';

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
  const replace = useAction(
    () => api.post('/api/admin/proposals/{id}/replace-token', { path: { id: proposal.id } }),
    {
      failure: 'Failed to replace the link',
      success: 'Link replaced',
      onDone: onClose,
    },
  );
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
