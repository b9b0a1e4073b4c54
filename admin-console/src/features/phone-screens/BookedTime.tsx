import type { PhoneScreenDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { awaitsScreen } from '@firstday/backend/phone-screens';
import { Typography } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { Row } from '../../ui/Row';
import { formatAppointment } from '../../ui/time';
import { TimeAgo } from '../../ui/TimeAgo';
import { useAction } from '../../ui/useAction';
import { CancelCallDialog } from '../bookings/CancelCallDialog';
import { InviteButton } from './InviteButton';

interface Props {
  screen: PhoneScreenDto;
}

const QUIET = { size: 'small', variant: 'text' } as const;
const BOX = { justifyContent: 'space-between', mt: 1, p: 1.5, borderRadius: 1, rowGap: 0.5 };

/** Whether they have been asked to choose a time, and what they chose. */
export function BookedTime({ screen }: Props) {
  const { applicationId: id, fullName, booking, stage, email } = screen;
  if (!awaitsScreen(stage)) return null;
  const people = [{ id, fullName }];
  if (!booking) return email && <InviteButton people={people} {...QUIET} sx={{ mt: 0.5 }} />;
  const { status, startsAt, hostName, invitedAt } = booking;
  return (
    <Row sx={{ ...BOX, bgcolor: colours.paper }}>
      <Typography variant="body2" sx={{ flex: '1 1 200px' }}>
        {status !== 'invited' && startsAt ? (
          <>
            <b>{formatAppointment(startsAt)}</b>
            <br />
            {status === 'cancelled'
              ? 'Cancelled. They can choose another time.'
              : `${status === 'over' ? 'Was booked' : 'Booked'} with ${hostName}`}
          </>
        ) : (
          <>
            <b>Invited to book a call</b> · <TimeAgo at={invitedAt} />
            <br />
            They have yet to choose a time
          </>
        )}
      </Typography>
      {status === 'booked' ? (
        <DialogButton {...QUIET} dialog={(close) => <Cancel screen={screen} onClose={close} />}>
          Cancel the call
        </DialogButton>
      ) : (
        <InviteButton people={people} {...QUIET}>
          Invite again
        </InviteButton>
      )}
    </Row>
  );
}

function Cancel({
  screen: { applicationId: id, fullName },
  onClose,
}: Props & { onClose: () => void }) {
  const cancel = useAction(
    () => api.delete('/api/admin/applications/{id}/phone-screen/booking', { path: { id } }),
    { failure: 'Failed to cancel the call', success: 'Call cancelled', onDone: onClose },
  );
  return <CancelCallDialog fullName={fullName} action={cancel} onClose={onClose} />;
}
