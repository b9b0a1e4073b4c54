import type { InvoiceDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

interface Props {
  invoice: InvoiceDto;
}

export function SendAgainButton({ invoice: { id } }: Props) {
  const send = useAction(() => api.post('/api/admin/invoices/{id}/send', { path: { id } }), {
    failure: 'Failed to send the invoice',
    success: ({ message }) => message,
  });
  return (
    <Button disabled={send.isPending} onClick={() => send.mutate()}>
      Send again
    </Button>
  );
}
