import type { BookingInvitationDto, MatchDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { useState } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { DoneDialog } from '../../ui/DoneDialog';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { useAction } from '../../ui/useAction';

/** Says yes for the client, which sends the candidate their open times. */
export function InviteToBook({ match }: { match: MatchDto }) {
  const label = match.invitedAt ? 'Send times again' : 'Invite to book';
  return (
    <DialogButton
      size="small"
      variant="text"
      aria-label={`${label}: ${match.candidate.fullName}`}
      dialog={(close) => <InviteDialog match={match} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}

function InviteDialog({
  match: { id, candidate, clientName },
  onClose,
}: {
  match: MatchDto;
  onClose: () => void;
}) {
  const { fullName, email } = candidate;
  const [url, setUrl] = useState<string>();
  const isMailed = ({ delivery }: BookingInvitationDto) => delivery === 'queued' && email !== null;
  const invite = useAction(() => api.post('/api/admin/matches/{id}/invitation', { path: { id } }), {
    failure: 'Failed to invite them',
    success: (sent) => (isMailed(sent) ? `${fullName} is being sent the times` : undefined),
    onDone: (sent) => (isMailed(sent) ? onClose() : setUrl(sent.url)),
  });
  if (url)
    return (
      <DoneDialog title="Pass this link on yourself" onClose={onClose}>
        <Typography>
          {email ? 'No mail server is set' : `${fullName} has no email address`}, so nothing was
          sent.
        </Typography>
        <LinkToCopy url={url} label={`Link for ${fullName}`} />
      </DoneDialog>
    );
  return (
    <ConfirmDialog
      title={`Invite ${fullName} to book?`}
      label="Send the times"
      action={invite}
      onClose={onClose}
    >
      <p>
        They pick from the open times of {clientName}, and both get a calendar invitation. Do this
        once the client has said yes.
      </p>
    </ConfirmDialog>
  );
}
