import { LongInput } from '../../ui/form/inputs/LongInput';

export const NotesInput = () => (
  <LongInput
    source="notes"
    label="Notes for your team"
    minRows={2}
    helperText="The client never sees these."
  />
);
