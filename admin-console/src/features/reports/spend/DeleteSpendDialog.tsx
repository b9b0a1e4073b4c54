import type { SpendDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { api } from '../../../api/http';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { useAction } from '../../../ui/useAction';
import { daysInWords } from './months';

export function DeleteSpendDialog({ entry, onClose }: { entry: SpendDto; onClose: () => void }) {
  const action = useAction(
    () => api.delete('/api/admin/campaign-spend/{id}', { path: { id: entry.id } }),
    { success: 'Spend deleted', failure: 'Failed to delete the spend', onDone: onClose },
  );
  return (
    <ConfirmDialog
      title="Delete spend"
      label="Delete"
      isDestructive
      action={action}
      onClose={onClose}
    >
      <p>
        {formatMoney(entry.amountCents)} on {entry.campaign}, for {daysInWords(entry)}, will no
        longer count towards any cost.
      </p>
    </ConfirmDialog>
  );
}
