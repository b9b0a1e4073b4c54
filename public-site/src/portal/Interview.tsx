import type { PortalMatchDto } from '@firstday/backend/api';
import { formatAppointment } from '@firstday/backend/dates';
import { CalendarCheck, CalendarClock } from 'lucide-react';
import { usePortalActions } from './actions';
import { bookedTimeOf } from './bookedTimeOf';
import { useAttempt } from './useAttempt';

interface InterviewProps {
  match: PortalMatchDto;
  isFilled: boolean;
  onPropose: () => void;
}

/** Times are in the reader's own zone, which is named. */
export function Interview({ match, isFilled, onPropose }: InterviewProps) {
  const { cancelInterviewRequest } = usePortalActions();
  const attempt = useAttempt();
  const { id, interview, status } = match;
  const isOpen = !isFilled && (status === 'book_interview' || status === 'interview_scheduled');
  if (!interview && !isOpen) return null;
  const { startsAt, place, proposedTimes = [] } = interview ?? {};
  const isWaiting = proposedTimes.length > 0;
  const isBooked = bookedTimeOf(match) !== null;
  const proposal = isWaiting
    ? 'Change the times'
    : !startsAt
      ? 'Propose times'
      : isBooked
        ? 'Ask for another time'
        : 'Book another round';
  const cancelRequest = () =>
    attempt(cancelInterviewRequest(id), 'The request was not cancelled', {
      title: 'Request cancelled',
      text: isBooked ? 'The interview goes ahead as booked.' : 'We won’t book those times.',
    });
  return (
    <div className="interview">
      {startsAt && !isWaiting ? <CalendarCheck /> : <CalendarClock />}
      <div>
        {startsAt && (
          <p>
            <strong>{formatAppointment(startsAt)}</strong> {place}
          </p>
        )}
        {interview && isWaiting && (
          <p>
            <strong>We’re confirming one of:</strong>{' '}
            {proposedTimes.map((time) => `${formatAppointment(time)}\n`)}
            {[
              `${interview.proposedMinutes ?? interview.minutes} minutes`,
              interview.proposedPlace ?? place,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        )}
        {!interview && <p>No time has been set.</p>}
        <div className="interview-tools">
          {isOpen && (
            <button type="button" onClick={onPropose}>
              {proposal}
            </button>
          )}
          {isWaiting && (
            <button type="button" onClick={cancelRequest}>
              Cancel request
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
