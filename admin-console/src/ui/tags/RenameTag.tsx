import type { TagDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { FormDialog } from '../form/FormDialog';
import { Input } from '../form/inputs/Input';
import { requiredText } from '../form/validators';
import { useToast } from '../useToast';
import { type Tagged, TAGGED_NOUNS } from './useTags';

interface RenameTagProps {
  resource: Tagged;
  tag: TagDto;
  onRenamed: (name: string, newName: string) => void;
  onClose: () => void;
}

export function RenameTag({ resource, tag: { name }, onRenamed, onClose }: RenameTagProps) {
  const toast = useToast();
  async function rename({ newName }: { newName: string }) {
    const done = await api.post(`${API_PATHS[resource]}/tags/rename`, { body: { name, newName } });
    toast.success(`Tag renamed on ${count(done.count, TAGGED_NOUNS[resource])}`);
    onRenamed(name, newName.trim().replace(/\s+/g, ' '));
    onClose();
  }
  return (
    <FormDialog<{ newName: string }>
      title={`Rename the tag ${name}`}
      intro="If another tag has the new name, the two become one."
      label="Rename"
      failure="Failed to rename the tag"
      defaultValues={{ newName: name }}
      submit={rename}
      onClose={onClose}
    >
      <Input
        source="newName"
        label="New name"
        validate={requiredText('New name is required')}
        autoFocus
      />
    </FormDialog>
  );
}
