import type { OutboxSummaryDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { RotateCw } from 'lucide-react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useOutboxSummary } from '../../ui/lookups';
import { useAction } from '../../ui/useAction';

export function RetryAllButton() {
  const summary = useOutboxSummary();
  if (!summary?.hasMailServer || summary.troubled === 0) return null;
  return (
    <DialogButton dialog={(close) => <RetryAllDialog summary={summary} onClose={close} />}>
      <RotateCw /> Retry all
    </DialogButton>
  );
}

function RetryAllDialog({ summary, onClose }: { summary: OutboxSummaryDto; onClose: () => void }) {
  const retry = useAction(() => api.post('/api/admin/outbox/retry-all'), {
    failure: 'Failed to retry the messages',
    success: ({ retried }) => `Trying ${count(retried, 'email')} again now`,
    onDone: onClose,
  });
  const failed = summary.troubled - summary.retrying;
  return (
    <ConfirmDialog
      title={`Retry ${count(summary.troubled, 'email')}?`}
      label="Retry all"
      action={retry}
      onClose={onClose}
    >
      <p>
        Every email that is delayed or has failed is tried again now.
        {failed > 0 &&
          ` That includes ${count(failed, 'failed email')}, however old, so first delete any that should not go.`}
      </p>
    </ConfirmDialog>
  );
}
