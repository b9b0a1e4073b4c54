import { count } from '@firstday/backend/text';
import { api } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { FormDialog } from '../form/FormDialog';
import { useToast } from '../useToast';
import { TagsInput } from './TagsInput';
import { type Tagged, TAGGED_NOUNS } from './useTags';

interface RetagDialogProps {
  resource: Tagged;
  ids: number[];
  onDone: () => void;
  onClose: () => void;
}

interface Values {
  addTags: string[];
  removeTags: string[];
}

export function RetagDialog({ resource, ids, onDone, onClose }: RetagDialogProps) {
  const toast = useToast();
  const noun = TAGGED_NOUNS[resource];
  async function retag({ addTags, removeTags }: Values) {
    if (addTags.length + removeTags.length === 0) throw new Error('Choose a tag to add or remove.');
    const body = { ids, addTags, removeTags };
    const done = await api.post(`${API_PATHS[resource]}/bulk-edit`, { body });
    toast.success(`${count(done.count, noun)} updated`);
    onDone();
    onClose();
  }
  return (
    <FormDialog<Values>
      title={`Tag ${count(ids.length, noun)}`}
      label="Apply"
      failure={`Failed to update ${count(ids.length, noun)}`}
      defaultValues={{ addTags: [], removeTags: [] }}
      submit={retag}
      onClose={onClose}
    >
      <TagsInput resource={resource} source="addTags" label="Add tags" autoFocus />
      <TagsInput resource={resource} source="removeTags" label="Remove tags" isClosed />
    </FormDialog>
  );
}
