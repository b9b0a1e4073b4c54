import type { ApiKeyDto } from '@firstday/backend/api';
import { ACCESS_LEVEL_NAMES } from '@firstday/backend/permissions';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FeedLine } from '../../ui/list/FeedLine';
import { Tag } from '../../ui/Tag';
import { formatDate } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';

export function ApiKeyLine({ apiKey }: { apiKey: ApiKeyDto }) {
  const { id, name, prefix, role, createdAt, createdByName, lastUsedAt } = apiKey;
  const revoke = useAction(() => api.delete('/api/admin/api-keys/{id}', { path: { id } }), {
    failure: 'Failed to revoke the key',
    success: 'Key revoked',
  });
  const confirm = (close: () => void) => (
    <ConfirmDialog
      title={`Revoke ${name}?`}
      label="Revoke"
      isDestructive
      action={revoke}
      onClose={close}
    >
      <p>
        Any program that uses this key stops working at once. This cannot be undone. What it did
        stays in history.
      </p>
    </ConfirmDialog>
  );
  const use = lastUsedAt ? (
    <>
      last used <TimeAgo at={lastUsedAt} />
    </>
  ) : (
    'never used'
  );
  return (
    <FeedLine
      title={name}
      detail={
        <>
          <code>{prefix}…</code> · {use}
          <div>
            Made by {createdByName} on {formatDate(createdAt)}
          </div>
        </>
      }
    >
      <Tag tone="info">{ACCESS_LEVEL_NAMES[role]}</Tag>
      <DialogButton size="small" aria-label={`Revoke ${name}`} dialog={confirm}>
        Revoke
      </DialogButton>
    </FeedLine>
  );
}
