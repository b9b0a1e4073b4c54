import { Box, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { useDataProvider, useRecordContext, useResourceContext } from 'react-admin';
import { useAction } from '../api/useAction';
import { drafts } from '../auth/drafts';
import { Row } from '../ui/Row';

/** Text that is kept until it is saved, its author signs out or the tab closes. */
function useDraft(name: string) {
  const key = `note ${name}`;
  const [text, setText] = useState(() => drafts.read(key) ?? '');
  function change(changed: string) {
    drafts.write(key, changed);
    setText(changed);
  }
  return [text, change] as const;
}

/** Adds a note to the record in context. A note overwrites nothing, so it cannot be stale. */
export function NoteBox({ autoFocus }: { autoFocus?: boolean }) {
  const resource = useResourceContext() ?? '';
  const record = useRecordContext<{ id: number }>();
  const dataProvider = useDataProvider();
  const [notes, setNotes] = useDraft(`${resource}.${record?.id ?? ''}`);
  const save = useAction(
    () => dataProvider.update(resource, { id: record?.id, data: { notes }, previousData: record }),
    {
      failure: 'Failed to save note',
      success: 'Note saved successfully',
      onDone() {
        setNotes('');
      },
    },
  );
  return (
    <Box sx={{ mb: 2 }}>
      <TextField
        multiline
        minRows={2}
        autoFocus={autoFocus}
        placeholder="Write a note for your team"
        value={notes}
        onChange={(event) => setNotes(event.target.value)}
        error={save.isError}
        helperText={save.error?.message}
        slotProps={{ htmlInput: { 'aria-label': 'Note' } }}
      />
      <Row sx={{ justifyContent: 'end', mt: 1 }}>
        <Button
          size="small"
          disabled={!notes.trim() || save.isPending}
          onClick={() => save.mutate()}
        >
          Save Note
        </Button>
      </Row>
    </Box>
  );
}
