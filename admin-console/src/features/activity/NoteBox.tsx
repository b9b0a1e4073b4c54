import { mentionProblems } from '@firstday/backend/mentions';
import { Box, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { useRecordContext, useResourceContext } from 'react-admin';
import { api } from '../../api/http';
import { type ResourceWith, API_PATHS } from '../../api/resources';
import { useStayOpen } from '../../ui/DialogHost';
import { drafts } from '../../ui/form/drafts';
import { Mentions } from '../../ui/mentions/Mentions';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';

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
  const resource = useResourceContext() as Exclude<ResourceWith<'/{id}/notes'>, 'matches'>;
  const record = useRecordContext<{ id: number }>();
  const [notes, setNotes] = useDraft(`${resource}.${record?.id ?? ''}`);
  const toast = useToast();
  useStayOpen('screen');
  const save = useAction(
    async (body: string) => {
      const { mentions } = await api.post(`${API_PATHS[resource]}/{id}/notes`, {
        path: { id: record?.id ?? 0 },
        body: { body },
      });
      return { sent: body, mentions };
    },
    {
      failure: 'Failed to save note',
      onDone({ sent, mentions }) {
        toast.success('Note saved successfully', mentionProblems(mentions).join(' '));
        // What was typed while it was saving is the start of the next note.
        setNotes(notes.startsWith(sent) ? notes.slice(sent.length) : notes);
      },
    },
  );
  return (
    <Box sx={{ mb: 2 }}>
      <Mentions text={notes}>
        {(htmlInput) => (
          <TextField
            multiline
            minRows={2}
            autoFocus={autoFocus}
            placeholder="Write a note for your team"
            value={notes}
            onChange={(event) => setNotes(event.target.value)}
            error={save.isError}
            helperText={save.error?.message}
            slotProps={{ htmlInput: { ...htmlInput, 'aria-label': 'Note' } }}
          />
        )}
      </Mentions>
      <Row sx={{ justifyContent: 'space-between', mt: 1 }}>
        <SecondaryText>Type @ to notify a colleague</SecondaryText>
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
