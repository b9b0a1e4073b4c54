import { formatAppointment, formatCalendarDate, formatDate } from '@firstday/backend/dates';
import { formatSalary } from '@firstday/backend/money';
import { excerpt, firstNameOf } from '@firstday/backend/text';
import { CalendarCheck, CalendarClock, Handshake, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Place } from '../interview/Place';
import { VerdictButtons } from '../interview/VerdictButtons';
import { usePortalActions } from './actions';
import { bookedTimeOf } from './bookedTimeOf';
import type { CardDialog, CardProps } from './card';
import { useAttempt } from './useAttempt';

interface StepProps {
  Icon: LucideIcon;
  /** Each is a label and what it does. */
  tools?: ([string, () => void] | false)[];
  children: ReactNode;
}

const Step = ({ Icon, tools = [], children }: StepProps) => (
  <div className="interview">
    <Icon />
    <div>
      {children}
      <div className="interview-tools">
        {tools.map(
          (tool) =>
            tool && (
              <button key={tool[0]} type="button" onClick={tool[1]}>
                {tool[0]}
              </button>
            ),
        )}
      </div>
    </div>
  </div>
);

/** Where things stand with a candidate, and what the client can do next. Times are in the reader's zone. */
export function NextStep({ match, role, onOpen }: CardProps) {
  const { cancelInterviewRequest, giveVerdict } = usePortalActions();
  const attempt = useAttempt();
  const { id, interview, status, offer, candidate } = match;
  const name = firstNameOf(candidate.name);
  const opens = (label: string, dialog: CardDialog): [string, () => void] => [
    label,
    () => onOpen(dialog),
  ];
  const booked = bookedTimeOf(match);
  const isLive =
    role.status !== 'filled' && match.isAvailable && status !== 'reject' && status !== 'hired';

  const offered = offer?.status === 'open' && (
    <Step Icon={Handshake} tools={[opens('Change offer', 'offer'), opens('Withdraw', 'withdraw')]}>
      <p>
        <strong>Waiting for {name} to answer your offer</strong>
        {formatSalary(offer.salary)}, starting {formatCalendarDate(offer.startDate)}
      </p>
    </Step>
  );
  if (interview && interview.proposedTimes.length > 0) {
    const cancelRequest = () =>
      attempt(cancelInterviewRequest(id), 'The request was not cancelled', {
        title: 'Request cancelled',
        text: booked ? 'The interview goes ahead as booked.' : 'We won’t book those times.',
      });
    return (
      <Step
        Icon={CalendarClock}
        tools={[
          (isLive || booked !== null) && opens('Change the times', 'propose'),
          ['Cancel request', cancelRequest],
        ]}
      >
        <p>
          <strong>We’re confirming one of:</strong>{' '}
          {interview.proposedTimes.map((time) => `${formatAppointment(time)}\n`)}
          {[
            `${interview.proposedMinutes ?? interview.minutes} minutes`,
            interview.proposedPlace ?? interview.place,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </Step>
    );
  }
  if (booked)
    return (
      <>
        {offered}
        <Step
          Icon={CalendarCheck}
          tools={[
            match.needsMoreTimes && opens('Add times', 'times'),
            opens('Move', 'move'),
            opens('Cancel interview', 'cancel'),
          ]}
        >
          <p>
            <strong>{formatAppointment(booked)}</strong>{' '}
            {interview?.place && <Place place={interview.place} />}
          </p>
          {match.needsMoreTimes && (
            <p>{name} would like to move it, and none of your other times suits.</p>
          )}
        </Step>
      </>
    );
  if (offered) return offered;
  if (!isLive)
    return (
      status === 'reject' &&
      match.rejectionReason && (
        <p className="fine-print">You said: {excerpt(match.rejectionReason, 140)}</p>
      )
    );

  if (
    match.isInvited ||
    status === 'book_interview' ||
    (status === 'interview_scheduled' && !interview)
  ) {
    const needsTimes = match.needsMoreTimes || !role.hasOpenTimes;
    return (
      <Step
        Icon={CalendarClock}
        tools={[
          opens(needsTimes ? 'Add times' : 'Change my times', 'times'),
          opens('Propose times', 'propose'),
        ]}
      >
        <p>
          <strong>
            {needsTimes
              ? `${name} needs more of your times`
              : match.isInvited
                ? `${name} is choosing a time`
                : 'No time has been set'}
          </strong>
          {needsTimes
            ? 'Mark some, and we’ll send them on.'
            : match.isInvited
              ? 'You’ll get a calendar invitation.'
              : 'We’ll arrange one with them.'}
        </p>
      </Step>
    );
  }
  if (!interview?.startsAt) return null;
  return (
    <div className="verdict-step">
      <p>
        <strong>How did it go?</strong> {formatDate(interview.startsAt)}
      </p>
      <VerdictButtons
        given={interview.verdict}
        onGive={(verdict) =>
          giveVerdict(id, { verdict }).then(() => verdict === 'no' && onOpen('reject'))
        }
      />
      {offer?.status === 'declined' && <p>{name} declined your last offer.</p>}
      {(interview.verdict === 'no_show' || interview.verdict === 'again') && (
        <button type="button" className="button button-outline" onClick={() => onOpen('invite')}>
          Book another time
        </button>
      )}
      {interview.verdict === 'yes' && (
        <button type="button" className="button button-main" onClick={() => onOpen('offer')}>
          Make an offer
        </button>
      )}
    </div>
  );
}
