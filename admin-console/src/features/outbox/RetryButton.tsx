import type { MailMessageDto } from '@firstday/backend/api';
import { Button, type ButtonProps } from '@mui/material';
import { RotateCw, Send } from 'lucide-react';
import { api } from '../../api/http';
import { useOutboxSummary } from '../../ui/lookups';
import { useAction } from '../../ui/useAction';

export function RetryButton({
  message,
  size,
}: { message: MailMessageDto } & Pick<ButtonProps, 'size'>) {
  const summary = useOutboxSummary();
  const retry = useAction(
    () => api.post('/api/admin/outbox/{id}/retry', { path: { id: message.id } }),
    {
      failure: 'Failed to retry the message',
      success: `Sending to ${message.recipient} now`,
    },
  );
  const isHeld = message.status === 'held';
  const isStuck = message.lastError !== null && message.status !== 'sending';
  if (!summary?.hasMailServer || !(isHeld || isStuck) || message.bodyRemovedAt) return null;
  return (
    <Button size={size} disabled={retry.isPending} onClick={() => retry.mutate()}>
      {isHeld ? (
        <>
          <Send /> Release
        </>
      ) : (
        <>
          <RotateCw /> Retry
        </>
      )}
    </Button>
  );
}
