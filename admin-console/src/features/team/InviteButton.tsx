import type { InviteDto, NewInvitationDto } from '@firstday/backend/api';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { LinkDialog } from '../../ui/LinkDialog';
import { EmailInput } from '../auth/EmailInput';
import { AccessLevelInput } from './AccessLevelInput';

export const InviteButton = () => (
  <DialogButton
    variant="contained"
    color="secondary"
    dialog={(close) => <Invite onClose={close} />}
  >
    <UserPlus /> Invite a colleague
  </DialogButton>
);

function Invite({ onClose }: { onClose: () => void }) {
  const [invitation, setInvitation] = useState<NewInvitationDto>();
  if (invitation) {
    return (
      <LinkDialog noun="Invitation" label="Invitation link" link={invitation} onClose={onClose} />
    );
  }
  return (
    <FormDialog<InviteDto>
      title="Invite a colleague"
      defaultValues={{ role: 'admin' }}
      label="Send invitation"
      busyLabel="Sending..."
      failure="Failed to send the invitation"
      submit={async (body) => setInvitation(await api.post('/api/admin/invitations', { body }))}
      onClose={onClose}
    >
      <EmailInput autoComplete="off" autoFocus />
      <AccessLevelInput />
    </FormDialog>
  );
}
