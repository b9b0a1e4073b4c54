import type { InvoiceDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useAction } from '../../ui/useAction';

export function WaiveFeeButton({
  placementId,
  clientName,
  totalCents,
}: Pick<InvoiceDto, 'clientName' | 'totalCents'> & { placementId: number }) {
  const waive = useAction(
    () => api.post('/api/admin/placements/{id}/waive-fee', { path: { id: placementId } }),
    {
      failure: 'Failed to waive the fee',
      success: 'Fee waived',
    },
  );
  const dialog = (close: () => void) => (
    <ConfirmDialog title="Waive the fee?" label="Waive the fee" action={waive} onClose={close}>
      <p>
        {clientName} is not invoiced again for the {formatMoney(totalCents)}, and the void invoice
        leaves Today. Nobody is emailed. You can still issue another from the placement.
      </p>
    </ConfirmDialog>
  );
  return (
    <DialogButton size="small" variant="text" dialog={dialog}>
      Waive fee
    </DialogButton>
  );
}
