import type { CandidateDto } from '@firstday/backend/api';
import { MenuItem } from '@mui/material';
import { Download, Eraser, Merge, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MoreMenu } from '../../ui/MoreMenu';
import { DeleteDialog } from '../../ui/record/DeleteDialog';
import { useCan } from '../../ui/useCan';
import { MergePicker } from '../people/merging/MergePicker';
import { EraseDialog } from '../people/privacy/EraseDialog';
import { downloadOf } from '../people/privacy/paths';
import { deletionOf } from './DeleteCandidate';

export function CandidateMenu({ candidate }: { candidate: CandidateDto }) {
  const [dialog, setDialog] = useState<'merge' | 'erase' | 'delete'>();
  const canErase = useCan('erase', 'candidates');
  const close = () => setDialog(undefined);
  return (
    <>
      <MoreMenu>
        <MenuItem onClick={() => setDialog('merge')}>
          <Merge /> Merge with another
        </MenuItem>
        {canErase && (
          <MenuItem component="a" href={downloadOf('candidates', candidate.id)} download>
            <Download /> Download their data
          </MenuItem>
        )}
        {canErase && (
          <MenuItem onClick={() => setDialog('erase')}>
            <Eraser /> Erase everywhere
          </MenuItem>
        )}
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
