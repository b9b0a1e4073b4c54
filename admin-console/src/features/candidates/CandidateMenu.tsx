import type { CandidateDto } from '@firstday/backend/api';
import { MenuItem } from '@mui/material';
import { Merge, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MoreMenu } from '../../ui/MoreMenu';
import { DeleteDialog } from '../../ui/record/DeleteDialog';
import { MergePicker } from '../people/merging/MergePicker';
import { EraseDialog } from '../people/privacy/EraseDialog';
import { PrivacyMenuItems } from '../people/privacy/PrivacyMenuItems';
import { deletionOf } from './DeleteCandidate';

export function CandidateMenu({ candidate }: { candidate: CandidateDto }) {
  const [dialog, setDialog] = useState<'merge' | 'erase' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <MoreMenu>
        <MenuItem onClick={() => setDialog('merge')}>
          <Merge /> Merge with another
        </MenuItem>
        <PrivacyMenuItems
          resource="candidates"
          id={candidate.id}
          onErase={() => setDialog('erase')}
        />
        <MenuItem sx={{ color: 'error.main' }} onClick={() => setDialog('delete')}>
          <Trash2 /> Delete
        </MenuItem>
      </MoreMenu>
      {dialog === 'merge' && <MergePicker id={candidate.id} onClose={close} />}
      {dialog === 'erase' && (
        <EraseDialog resource="candidates" person={candidate} onClose={close} />
      )}
      {dialog === 'delete' && <DeleteDialog {...deletionOf(candidate)} onClose={close} />}
    </>
  );
}
