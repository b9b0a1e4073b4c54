import type { PortalMatchDto, PortalMatchStatusDto } from '@firstday/backend/api';
import { formatAppointment } from '@firstday/backend/dates';
import { MATCH_STATUS } from '@firstday/backend/shortlists';
import { useState } from 'react';
import { RejectionForm } from '../interview/RejectionForm';
import { useToast } from '../ui/Toast';
import { usePortalActions } from './actions';
import { bookedTimeOf } from './bookedTimeOf';
import { Dialog } from './Dialog';

export function RejectDialog({ match, onClose }: { match: PortalMatchDto; onClose: () => void }) {
  const { setMatchStatus } = usePortalActions();
  const toast = useToast();
  const { name } = match.candidate;
  const startsAt = bookedTimeOf(match);
  // After a verdict of no, only the reason is left to give.
  const [isDone] = useState(match.status === 'reject');
  async function reject(why: Pick<PortalMatchStatusDto, 'reason' | 'comment'>) {
    await setMatchStatus(match.id, { status: 'reject', ...why });
    onClose();
    toast({ title: 'Status updated', text: `${name}: ${MATCH_STATUS.reject[0]}` });
  }
  return (
    <Dialog title={isDone ? `Why not ${name}?` : `Reject ${name}?`} onClose={onClose}>
      {startsAt && (
        <p>
          This cancels your interview on <strong>{formatAppointment(startsAt)}</strong>. We’ll tell{' '}
          {name} that it’s off, and take it out of your calendar.
        </p>
      )}
      {match.offer?.status === 'open' && (
        <p>This withdraws your offer, and we’ll tell {name} so.</p>
      )}
      <RejectionForm
        label={isDone ? 'Tell us why' : startsAt ? 'Reject and Cancel Interview' : 'Reject'}
        onReject={reject}
        after={
          startsAt && (
            <button type="button" className="button button-outline" onClick={onClose}>
              Keep Interview
            </button>
          )
        }
      />
    </Dialog>
  );
}
