import type { InvitationDto, NewInvitationDto, StaffEmailDto } from '@firstday/backend/api';
import { Button, Typography } from '@mui/material';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { LinkDialog } from '../../ui/LinkDialog';
import { Feed, FeedLine } from '../../ui/list/Feed';
import { LoadFailure } from '../../ui/states';
import { formatDate } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { EmailInput } from '../auth/inputs';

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
    <FormDialog<StaffEmailDto>
      title="Invite a colleague"
      intro="They will be able to see and change everything in the console."
      label="Send invitation"
      busyLabel="Sending..."
      failure="Failed to send the invitation"
      submit={async (body) => setInvitation(await api('POST', 'admin/invitations', body))}
      onClose={onClose}
    >
      <EmailInput autoComplete="off" autoFocus />
    </FormDialog>
  );
}

export function Invitations() {
  const { data, error, refetch } = useGetList<InvitationDto>('invitations', {
    pagination: { page: 1, perPage: 1_000 },
    sort: { field: 'createdAt', order: 'DESC' },
  });
  const withdraw = useAction((id: number) => api('DELETE', `admin/invitations/${id}`), {
    failure: 'Failed to withdraw the invitation',
    success: 'Invitation withdrawn',
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data?.length) return null;
  return (
    <>
      <Typography variant="h2" sx={{ pt: 1 }}>
        Invited
      </Typography>
      <Feed>
        {data.map(({ id, email, expiresAt }) => (
          <FeedLine
            key={id}
            title={email}
            detail={`The link works until ${formatDate(expiresAt)}. Invite them again for a new one.`}
          >
            <Button size="small" disabled={withdraw.isPending} onClick={() => withdraw.mutate(id)}>
              Withdraw
            </Button>
          </FeedLine>
        ))}
      </Feed>
    </>
  );
}
