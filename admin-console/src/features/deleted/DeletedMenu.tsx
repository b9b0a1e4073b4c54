import type { DeletedRecordDto } from '@firstday/backend/api';
import { MenuItem } from '@mui/material';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MoreMenu } from '../../ui/MoreMenu';
import { useCan } from '../../ui/useCan';
import { EraseDialog } from '../people/privacy/EraseDialog';
import { PrivacyMenuItems } from '../people/privacy/PrivacyMenuItems';
import { DestroyDialog } from './DestroyDialog';

export function DeletedMenu({ entry: { id, kind, name } }: { entry: DeletedRecordDto }) {
  const [dialog, setDialog] = useState<'erase' | 'destroy'>();
  const close = () => setDialog(undefined);
  if (!useCan('erase', 'deleted')) return null;
  return (
    <>
      <MoreMenu size="small" variant="text" label={`More actions for ${name}`}>
        {kind !== 'role' && (
          <PrivacyMenuItems resource="deleted" id={id} onErase={() => setDialog('erase')} />
        )}
        <MenuItem onClick={() => setDialog('destroy')} sx={{ color: 'error.main' }}>
          <Trash2 /> Delete for good
        </MenuItem>
      </MoreMenu>
      {dialog === 'erase' && (
        <EraseDialog resource="deleted" person={{ id, fullName: name }} onClose={close} />
      )}
      {dialog === 'destroy' && <DestroyDialog chosen={{ ids: [id] }} name={name} onClose={close} />}
    </>
  );
}
