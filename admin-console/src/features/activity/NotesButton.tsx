import type { SubjectDto } from '@firstday/backend/api';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { StickyNote } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { stopRowClick } from '../../ui/list/stopRowClick';
import { HistoryEntries } from './HistoryEntries';
import { NoteBox } from './NoteBox';

/** A record's notes, without leaving the list. */
export function NotesButton({
  label,
  name,
  isLarge,
  ...subject
}: SubjectDto & { label: string; name: string; isLarge?: boolean }) {
  return (
    <DialogButton
      {...(!isLarge && { size: 'small', variant: 'text' })}
      dialog={(close) => (
        <Dialog
          open
          maxWidth="sm"
          onClose={(_, reason) => reason !== 'backdropClick' && close()}
          onClick={stopRowClick}
        >
          <DialogTitle>Notes on {name}</DialogTitle>
          <DialogContent>
            <NoteBox autoFocus />
            <HistoryEntries {...subject} kind="note" />
          </DialogContent>
          <DialogActions sx={{ px: 3, pb: 2 }}>
            <Button onClick={close}>Close</Button>
          </DialogActions>
        </Dialog>
      )}
    >
      <StickyNote /> {label}
    </DialogButton>
  );
}
