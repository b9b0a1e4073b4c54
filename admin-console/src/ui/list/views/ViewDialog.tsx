import { type ListName, OWNER_FILTERS } from '@firstday/backend/lists';
import { Button } from '@mui/material';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../../api/http';
import { FormDialog } from '../../form/FormDialog';
import { FlagInput } from '../../form/inputs/FlagInput';
import { Input } from '../../form/inputs/Input';
import { requiredText } from '../../form/validators';
import { useProfile } from '../../lookups';
import { useToast } from '../../useToast';
import type { ViewContents } from '../useArrangement';
import { DeleteView } from './DeleteView';
import { addressOf, type SavedView } from './useSavedViews';

interface ViewDialogProps {
  list: ListName;
  contents: ViewContents;
  /** One to rename, share or delete. With none, `contents` is saved as a new view. */
  view?: SavedView;
  onClose: () => void;
}

interface Values {
  name: string;
  isShared: boolean;
}

export function ViewDialog({ list, contents, view, onClose }: ViewDialogProps) {
  const toast = useToast();
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  const me = useProfile().data?.id;
  const isMine =
    !view &&
    Object.entries(contents.filter).some(([name, id]) => OWNER_FILTERS.includes(name) && id === me);

  async function save(body: Values) {
    if (view) {
      await api.put('/api/admin/saved-views/{id}', { path: { id: view.id }, body });
    } else {
      const saved = await api.post('/api/admin/saved-views', {
        body: { ...contents, ...body, list },
      });
      void navigate(addressOf(saved));
    }
    toast.success('View saved');
    onClose();
  }

  if (view && isDeleting) return <DeleteView view={view} onClose={onClose} />;
  return (
    <FormDialog<Values>
      title={view ? 'Edit view' : 'Save this view'}
      intro={!view && 'It keeps the filters, sort, layout and columns as they are now.'}
      label="Save"
      failure="Failed to save the view"
      defaultValues={{ name: view?.name ?? '', isShared: view?.isShared ?? false }}
      submit={save}
      onClose={onClose}
    >
      <Input source="name" label="Name" validate={requiredText('Name is required')} autoFocus />
      <FlagInput
        source="isShared"
        label="Share with the team"
        helperText={isMine && 'Each person will see their own work in it.'}
      />
      {view && (
        <Button
          size="small"
          variant="text"
          color="error"
          onClick={() => setDeleting(true)}
          sx={{ justifySelf: 'start', ml: -1 }}
        >
          <Trash2 /> Delete view
        </Button>
      )}
    </FormDialog>
  );
}
