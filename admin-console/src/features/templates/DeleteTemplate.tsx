import type { TemplateDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useAction } from '../../ui/useAction';

export function DeleteTemplate({
  template: { id, name },
  onClose,
}: {
  template: TemplateDto;
  onClose: () => void;
}) {
  const remove = useAction(() => api.delete('/api/admin/templates/{id}', { path: { id } }), {
    failure: 'Failed to delete the template',
    success: 'Template deleted',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title={`Delete “${name}”?`}
      label="Delete"
      isDestructive
      action={remove}
      onClose={onClose}
    >
      <p>It goes for the whole team. Messages that were written from it stay as they are.</p>
    </ConfirmDialog>
  );
}
