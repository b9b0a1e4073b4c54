import { LIMITS } from '@firstday/backend/limits';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { SecretDialog } from '../../ui/SecretDialog';
import { useAction } from '../../ui/useAction';

const OVERLAP = `For ${LIMITS.webhookOldSecretHours} hours, events are signed with the old secret as well, so that the receiver can change over without missing any.`;

export function NewSecretDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const replace = useAction(() => api.post('/api/admin/webhooks/{id}/secret', { path: { id } }), {
    failure: 'Failed to make a new secret',
  });
  return replace.data ? (
    <SecretDialog
      title="Your new signing secret"
      noun="Secret"
      secret={replace.data.secret}
      onClose={onClose}
    >
      {OVERLAP}
    </SecretDialog>
  ) : (
    <ConfirmDialog
      title="Make a new secret?"
      label="Make a new secret"
      action={replace}
      onClose={onClose}
    >
      <p>{OVERLAP}</p>
    </ConfirmDialog>
  );
}
