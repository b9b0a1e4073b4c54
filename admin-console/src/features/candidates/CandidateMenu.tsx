import type { CandidateDto } from '@firstday/backend/api';
import { Button, Menu, MenuItem } from '@mui/material';
import { Download, Ellipsis, Eraser, Merge, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { API_PATHS } from '../../api/resources';
import { DeleteDialog } from '../../ui/record/DeleteDialog';
import { useCan } from '../../ui/useCan';
import { MergePicker } from '../people/merging/MergePicker';
import { EraseDialog } from '../people/privacy/EraseDialog';
import { deletionOf } from './DeleteCandidate';

export function CandidateMenu({ candidate }: { candidate: CandidateDto }) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [dialog, setDialog] = useState<'merge' | 'erase' | 'delete'>();
  const canErase = useCan('erase', 'candidates');
  const close = () => setDialog(undefined);
  return (
    <>
      <Button
        aria-label="More actions"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Ellipsis />
      </Button>
      <Menu
        slotProps={{ paper: { role: 'region', 'aria-label': 'More actions' } }}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClick={() => setAnchor(undefined)}
        onClose={() => setAnchor(undefined)}
      >
        <MenuItem onClick={() => setDialog('merge')}>
          <Merge /> Merge with another
        </MenuItem>
        {canErase && (
          <MenuItem
            component="a"
            href={`${API_PATHS.candidates}/${candidate.id}/personal-data`}
            download
          >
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
      </Menu>
      {dialog === 'merge' && <MergePicker id={candidate.id} onClose={close} />}
      {dialog === 'erase' && (
        <EraseDialog resource="candidates" person={candidate} onClose={close} />
      )}
      {dialog === 'delete' && <DeleteDialog {...deletionOf(candidate)} onClose={close} />}
    </>
  );
}
