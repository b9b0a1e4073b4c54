import type { ScreenInvitationsDto } from '@firstday/backend/api';
import { SCREEN_MINUTES } from '@firstday/backend/phone-screens';
import { count } from '@firstday/backend/text';
import { Box, type ButtonProps } from '@mui/material';
import { CalendarClock } from 'lucide-react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { useStayOpen } from '../../ui/DialogHost';
import { DoneDialog } from '../../ui/DoneDialog';
import { Notice } from '../../ui/Notice';
import { useAction } from '../../ui/useAction';

interface Props {
  people: { id: number; fullName: string }[];
  /** Once anyone has been invited. */
  onInvited?: () => void;
}

/** Asks candidates to book their own phone screen. */
export function InviteButton({ people, onInvited, children, ...button }: Props & ButtonProps) {
  return (
    <DialogButton
      {...button}
      dialog={(close) => <InviteDialog {...{ people, onInvited }} onClose={close} />}
    >
      <CalendarClock /> {children ?? 'Invite to book a call'}
    </DialogButton>
  );
}

const isPlain = ({ skipped, delivery }: ScreenInvitationsDto) =>
  skipped.length === 0 && delivery === 'queued';

function InviteDialog({ people, onInvited, onClose }: Props & { onClose: () => void }) {
  const who = people.length === 1 ? people[0]?.fullName : count(people.length, 'person', 'people');
  const invite = useAction(
    () =>
      api.post('/api/admin/phone-screens/invitations', {
        body: { ids: people.map(({ id }) => id) },
      }),
    {
      failure: 'Failed to send the invitation',
      success: (result) => (isPlain(result) ? `Invited ${who} to book a call` : undefined),
      onDone: (result) => isPlain(result) && finish(result),
    },
  );
  // Its button goes as they leave New, and there may still be an outcome to read.
  useStayOpen('screen');
  /** Not before the outcome has been read, as moving on to the next person would close it. */
  function finish(result: ScreenInvitationsDto) {
    onClose();
    if (result.count > 0) onInvited?.();
  }
  const { data } = invite;
  if (data && !isPlain(data)) return <Outcome {...data} onClose={() => finish(data)} />;
  return (
    <ConfirmDialog
      title={`Invite ${who} to book a call?`}
      label={people.length === 1 ? 'Send the invitation' : 'Send the invitations'}
      action={invite}
      onClose={onClose}
    >
      <p>
        They are emailed a link to choose a {SCREEN_MINUTES}-minute phone screen, from the free
        times of the role’s owner, or of whoever is free. Anyone at New moves to To call.
      </p>
    </ConfirmDialog>
  );
}

function Outcome(props: ScreenInvitationsDto & { onClose: () => void }) {
  const { count: invited, skipped, delivery, onClose } = props;
  return (
    <DoneDialog
      title={invited > 0 ? `Invited ${count(invited, 'person', 'people')}` : 'Nobody was invited'}
      onClose={onClose}
    >
      {invited > 0 && delivery === 'held' && (
        <Notice severity="warning">
          No mail server is set up, so each email is held in the Outbox. You can copy its link from
          there.
        </Notice>
      )}
      {skipped.length > 0 && (
        <Box component="ul" sx={{ pl: 2.5 }}>
          {skipped.map(({ id, fullName, reason }) => (
            <li key={id}>
              <strong>{fullName}</strong> was not invited. {reason}.
            </li>
          ))}
        </Box>
      )}
    </DoneDialog>
  );
}
