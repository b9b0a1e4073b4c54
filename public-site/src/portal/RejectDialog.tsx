import type { PortalMatchDto } from '@firstday/backend/api';
import { formatAppointment } from '@firstday/backend/dates';
import { bookedTimeOf } from './bookedTimeOf';
import { Dialog } from './Dialog';

interface RejectProps {
  match: PortalMatchDto;
  onReject: () => void;
  onClose: () => void;
}

/** So that a slip in the status menu does not mail the candidate. */
export function RejectDialog({ match, onReject, onClose }: RejectProps) {
  const { name } = match.candidate;
  const startsAt = bookedTimeOf(match);
  return (
    <Dialog title={`Reject ${name}?`} onClose={onClose}>
      <div className="form">
        {startsAt && (
          <p>
            This cancels your interview on <strong>{formatAppointment(startsAt)}</strong>. We’ll
            tell {name} that it’s off, and take it out of your calendar.
          </p>
        )}
        <button
          type="button"
          className="button button-main"
          onClick={() => {
            onClose();
            onReject();
          }}
        >
          Reject and Cancel Interview
        </button>
        <button type="button" className="button button-outline" onClick={onClose}>
          Keep Interview
        </button>
      </div>
    </Dialog>
  );
}
