import type { MatchDto, MatchNoteDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Button } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';
import { useOutboxSummary } from '../../ui/lookups';
import { useLatest } from '../../ui/record/useLatest';
import { SecondaryText } from '../../ui/SecondaryText';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';

export const INSET = { px: 1.5, py: 1, borderRadius: 1 };

export const ClientNotes = ({ notes }: { notes: MatchNoteDto[] }) =>
  notes.map(({ id, content, author, timestamp, isFromAgency }) => (
    <Box
      key={id}
      sx={{
        ...INSET,
        bgcolor: isFromAgency ? colours.sand : colours.accentSoft,
        whiteSpace: 'pre-wrap',
        overflowWrap: 'anywhere',
      }}
    >
      {content}
      <SecondaryText>
        {author}, {isFromAgency ? 'to the client' : 'in the portal'} · <TimeAgo at={timestamp} />
      </SecondaryText>
    </Box>
  ));

export function ReplyButtons({ match }: { match: MatchDto }) {
  const { id, candidate, notes, awaitsReplySince } = match;
  const putAside = useAction(
    () =>
      api.post('/api/admin/matches/{id}/notes/seen', {
        path: { id },
        body: { seenNoteId: notes.at(-1)?.id },
      }),
    { failure: 'Failed to put the note aside' },
  );
  const label = awaitsReplySince ? 'Reply' : 'Write to client';
  return (
    <>
      <DialogButton
        size="small"
        aria-label={`${label} about ${candidate.fullName}`}
        {...(awaitsReplySince ? { variant: 'contained', color: 'secondary' } : { variant: 'text' })}
        dialog={(close) => <ReplyDialog match={match} onClose={close} />}
      >
        {label}
      </DialogButton>
      {awaitsReplySince && (
        <Button
          size="small"
          variant="text"
          disabled={putAside.isPending}
          onClick={() => putAside.mutate()}
        >
          No reply needed
        </Button>
      )}
    </>
  );
}

function ReplyDialog({ match, onClose }: { match: MatchDto; onClose: () => void }) {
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
