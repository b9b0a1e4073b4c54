import type { MatchDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { useAction } from '../../ui/useAction';

const ReplyDialog = dialogOnDemand(async () => (await import('./ReplyDialog')).ReplyDialog);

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
