import type { InvoiceDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

interface Props {
  invoice: InvoiceDto;
}

export function MarkUnpaidButton({ invoice: { id, number, updatedAt } }: Props) {
  const undo = useAction(
    () => api.put('/api/admin/invoices/{id}', { path: { id }, body: { paidOn: null, updatedAt } }),
    {
      failure: 'Failed to mark the invoice unpaid',
      success: `${number} is unpaid`,
    },
  );
  return (
    <Button disabled={undo.isPending} onClick={() => undo.mutate()}>
      Mark unpaid
    </Button>
  );
}
