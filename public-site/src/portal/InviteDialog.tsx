import { formatAppointment } from '@firstday/backend/dates';
import { count, firstNameOf } from '@firstday/backend/text';
import { BriefForm } from '../brief/BriefForm';
import { Notice } from '../ui/Notice';
import { useToast } from '../ui/Toast';
import { useCall } from '../ui/useCall';
import { usePortalActions } from './actions';
import type { CardProps } from './card';
import { Dialog } from './Dialog';
import { Loaded } from './Loaded';

/** The client's yes. With no open times, it asks for some first. */
export function InviteDialog({ match: { id, candidate }, role, onOpen }: CardProps) {
  const { readSlots, readBrief, saveBrief, setMatchStatus } = usePortalActions();
  const toast = useToast();
  const { run, isBusy, error } = useCall();
  const name = firstNameOf(candidate.name);
  async function invite() {
    await setMatchStatus(id, { status: 'book_interview' });
    onOpen();
    toast({
      title: 'Interview requested',
      text: `You’ll get a calendar invitation once ${name} has a time.`,
    });
  }
  return (
    <Dialog title={`Book an interview with ${candidate.name}`} onClose={() => onOpen()}>
      <Loaded read={readSlots} id={id}>
        {({ slots: [first, ...others] }) =>
          first ? (
            <div className="form">
              <p>
                {name} picks from your <strong>{count(others.length + 1, 'open time')}</strong>,
                starting {formatAppointment(first)}. You both get a calendar invitation.
              </p>
              {error && <Notice isProblem>{error.message}</Notice>}
              <button
                type="button"
                className="button button-main"
                aria-disabled={isBusy}
                onClick={() => run(invite)}
              >
                {isBusy ? 'Sending...' : `Send ${name} my times`}
              </button>
            </div>
          ) : (
            <>
              <p>You have no open times. Mark some, and {name} will pick one.</p>
              <Loaded read={readBrief} id={role.id}>
                {(brief) => (
                  <BriefForm
                    brief={brief}
                    hasRole={false}
                    needsHours
                    label={`Send ${name} these times`}
                    onSave={(body) => saveBrief(role.id, body).then(invite)}
                  />
                )}
              </Loaded>
            </>
          )
        }
      </Loaded>
      <button type="button" className="button button-quiet" onClick={() => onOpen('propose')}>
        Propose particular times instead
      </button>
    </Dialog>
  );
}
