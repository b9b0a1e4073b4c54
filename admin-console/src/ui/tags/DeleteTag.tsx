import type { TagDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { ConfirmDialog } from '../ConfirmDialog';
import { useAction } from '../useAction';
import { type Tagged, TAGGED_NOUNS } from './useTags';

interface DeleteTagProps {
  resource: Tagged;
  tag: TagDto;
  onDeleted: (name: string) => void;
  onClose: () => void;
}

export function DeleteTag({ resource, tag, onDeleted, onClose }: DeleteTagProps) {
  const remove = useAction(
    () => api.post(`${API_PATHS[resource]}/tags/delete`, { body: { name: tag.name } }),
    {
      failure: 'Failed to delete the tag',
      success: 'Tag deleted',
      onDone() {
        onDeleted(tag.name);
        onClose();
      },
    },
  );
  return (
    <ConfirmDialog
      title={`Delete the tag ${tag.name}?`}
      label="Delete"
      isDestructive
      action={remove}
      onClose={onClose}
    >
      <p>
        It comes off {count(tag.count, TAGGED_NOUNS[resource])}, for the whole team. This cannot be
        undone.
      </p>
    </ConfirmDialog>
  );
}
