import { NoteInput } from '../../ui/form/inputs/NoteInput';

export const NotesInput = () => (
  <NoteInput
    source="notes"
    resource="proposals"
    label="Notes for your team"
    minRows={2}
    helperText="The client never sees these."
  />
);
