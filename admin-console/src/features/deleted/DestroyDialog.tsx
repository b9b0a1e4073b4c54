import type { ChosenDeletedDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAction } from '../../ui/useAction';

export interface Destruction {
  chosen: ChosenDeletedDto;
  name: string;
}

export function DestroyDialog({ chosen, name, onClose }: Destruction & { onClose: () => void }) {
  const destroy = useAction(
    () => api.post('/api/admin/deleted-records/bulk-delete', { body: chosen }),
    {
      failure: 'Failed to delete for good',
      success: ({ count }) =>
        count > 0 ? `${name} deleted for good` : 'A colleague has already dealt with this',
      onDone: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={`Delete ${name} for good?`}
      label="Delete for good"
      isDestructive
      action={destroy}
      onClose={onClose}
    >
      <p>The history, mail and files go too. This cannot be undone.</p>
      <p>
        Mentions in other records stay. For someone who has asked to be forgotten, use Erase
        everywhere instead.
      </p>
    </ConfirmDialog>
  );
}
