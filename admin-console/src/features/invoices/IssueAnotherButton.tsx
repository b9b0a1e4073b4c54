import type { ButtonProps } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useAction } from '../../ui/useAction';

export function IssueAnotherButton({
  placementId,
  ...button
}: { placementId: number } & ButtonProps) {
  const navigate = useNavigate();
  const issue = useAction(() => api.post('/api/admin/invoices', { body: { placementId } }), {
    failure: 'Failed to issue the invoice',
    success: ({ number }) => `${number} has been issued`,
    onDone: ({ id }) => navigate(`/invoices/${id}/show`),
  });
  const dialog = (close: () => void) => (
    <ConfirmDialog
      title="Issue another invoice?"
      label="Issue and send"
      action={issue}
      onClose={close}
    >
      <p>
        It takes the client’s name and billing email, the fee and your bank details as they are now,
        so put those right first.
      </p>
    </ConfirmDialog>
  );
  return (
    <DialogButton dialog={dialog} {...button}>
      Issue another
    </DialogButton>
  );
}
