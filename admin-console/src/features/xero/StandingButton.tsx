import type { XeroStandingDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useAction } from '../../ui/useAction';

interface Props {
  standing: XeroStandingDto;
}

/** The one thing that staff can do about an invoice's standing, if there is one. */
export function StandingButton({ standing }: Props) {
  const { invoiceId: id, number, state } = standing;
  const retry = useAction(() => api.post('/api/admin/invoices/{id}/xero/retry', { path: { id } }), {
    failure: 'Failed to sync with Xero',
    success: `Syncing ${number} with Xero`,
  });
  if (state === 'held') {
    return (
      <DialogButton
        size="small"
        aria-label={`Send to Xero: ${number}`}
        dialog={(close) => <SendDialog standing={standing} onClose={close} />}
      >
        Send to Xero
      </DialogButton>
    );
  }
  if (state !== 'failed' && state !== 'in_xero') return null;
  const label = state === 'failed' ? 'Retry' : 'Check now';
  return (
    <Button
      size="small"
      aria-label={`${label}: ${number} in Xero`}
      disabled={retry.isPending}
      onClick={() => retry.mutate()}
    >
      {label}
    </Button>
  );
}

function SendDialog({ standing, onClose }: Props & { onClose: () => void }) {
  const { invoiceId: id, number, hold } = standing;
  const send = useAction(() => api.post('/api/admin/invoices/{id}/xero/send', { path: { id } }), {
    failure: 'Failed to send the invoice',
    success: `Sending ${number} to Xero`,
    onDone: onClose,
  });
  return (
    <ConfirmDialog title={`Send ${number} to Xero?`} label="Send" action={send} onClose={onClose}>
      <p>
        Firstday looks for it by its number first. If it was entered in Xero under another number,
        it will be there twice.
      </p>
      {hold?.endsWith('exported') && <p>Afterwards, do not import a file that has it.</p>}
    </ConfirmDialog>
  );
}
