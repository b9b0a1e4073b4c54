import type { MessageDto } from '@firstday/backend/api';
import { Box, Button } from '@mui/material';
import { api } from '../../../api/http';
import { Notice } from '../../../ui/Notice';
import { useAction } from '../../../ui/useAction';

/** Why a message has not reached someone, and a way to try again where that could help. */
export function Undelivered({ message: { bounce, delivery } }: { message: MessageDto }) {
  const retry = useAction(
    (id: number) => api.post('/api/admin/outbox/{id}/retry', { path: { id } }),
    {
      failure: 'Failed to send the email',
      success: 'Sending it now',
    },
  );
  if (bounce) {
    return (
      <Notice severity="warning">
        <Box sx={{ whiteSpace: 'pre-line' }}>Not delivered to {bounce}</Box>
      </Notice>
    );
  }
  if (!delivery || delivery.status === 'sent') return null;
  const { id, status, lastError } = delivery;
  if (status === 'discarded' || status === 'withdrawn')
    return <Notice severity="info">This was never sent.</Notice>;
  if (status !== 'held' && !lastError) return null;
  const button = (
    <Button size="small" disabled={retry.isPending} onClick={() => retry.mutate(id)}>
      {status === 'held' ? 'Release' : 'Retry'}
    </Button>
  );
  return (
    <Notice severity="warning" action={button}>
      {status === 'held'
        ? 'Not sent yet. It is held, as there was no mail server or mailbox to send it.'
        : `${status === 'failed' ? 'Not delivered' : 'Not sent yet, and being tried again'}: ${lastError ?? ''}`}
    </Notice>
  );
}
