import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/http';
import { ConfirmDialog } from '../../ConfirmDialog';
import { useAction } from '../../useAction';
import type { SavedView } from './useSavedViews';

export function DeleteView({ view, onClose }: { view: SavedView; onClose: () => void }) {
  const navigate = useNavigate();
  const remove = useAction(
    () => api.delete('/api/admin/saved-views/{id}', { path: { id: view.id } }),
    {
      failure: 'Failed to delete the view',
      success: 'View deleted',
      onDone() {
        onClose();
        void navigate(`/${view.list}`, { replace: true });
      },
    },
  );
  return (
    <ConfirmDialog
      title={`Delete the view ${view.name}?`}
      label="Delete"
      isDestructive
      action={remove}
      onClose={onClose}
    >
      <p>{view.isShared && 'The whole team loses it. '}The records in it stay.</p>
    </ConfirmDialog>
  );
}
