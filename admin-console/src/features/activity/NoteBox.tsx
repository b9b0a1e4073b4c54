import { Box, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { useRecordContext, useResourceContext } from 'react-admin';
import { api } from '../../api/http';
import { type ResourceWith, API_PATHS } from '../../api/resources';
import { useStayOpen } from '../../ui/DialogHost';
import { drafts } from '../../ui/form/drafts';
import { Row } from '../../ui/Row';
import { useAction } from '../../ui/useAction';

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
  const resource = useResourceContext() as ResourceWith<'/{id}/notes'>;
  const record = useRecordContext<{ id: number }>();
  const [notes, setNotes] = useDraft(`${resource}.${record?.id ?? ''}`);
  useStayOpen('screen');
  const save = useAction(
    async (body: string) => {
      await api.post(`${API_PATHS[resource]}/{id}/notes`, {
        path: { id: record?.id ?? 0 },
        body: { body },
      });
      return body;
    },
    {
      failure: 'Failed to save note',
      success: 'Note saved successfully',
      // What was typed while it was saving is the start of the next note.
      onDone: (sent) => setNotes(notes.startsWith(sent) ? notes.slice(sent.length) : notes),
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
          onClick={() => save.mutate(notes)}
        >
          Save Note
        </Button>
      </Row>
    </Box>
  );
}
