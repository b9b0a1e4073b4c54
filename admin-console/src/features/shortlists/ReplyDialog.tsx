import type { MatchDto } from '@firstday/backend/api';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';
import { useOutboxSummary } from '../../ui/lookups';
import { useLatest } from '../../ui/record/useLatest';
import { useToast } from '../../ui/useToast';
import { ClientNotes } from './ClientNotes';

export function ReplyDialog({ match, onClose }: { match: MatchDto; onClose: () => void }) {
  const toast = useToast();
  const isHeld = useOutboxSummary()?.hasMailServer === false;
  const { id, candidate, clientName, notes } = useLatest('matches', match);
  async function reply({ content }: { content: string }) {
    await api.post('/api/admin/matches/{id}/notes', {
      path: { id },
      body: { content, seenNoteId: notes.at(-1)?.id },
    });
    toast.success('Note added to their portal');
    onClose();
  }
  return (
    <FormDialog<{ content: string }>
      isRoomy
      title={`To ${clientName}, about ${candidate.fullName}`}
      intro={`They read it in their portal${isHeld ? '. No mail server is set, so its email waits in the Outbox' : ' and by email'}. The candidate does not.`}
      label="Send"
      busyLabel="Sending..."
      failure="Failed to send the note"
      submit={reply}
      onClose={onClose}
    >
      <ClientNotes notes={notes.slice(-4)} />
      <LongInput
        source="content"
        label="Your note"
        autoFocus
        validate={requiredText('Write a note first')}
      />
    </FormDialog>
  );
}
