import type { InterviewDto, MatchDto } from '@firstday/backend/api';
import { Box, Button } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { Input, InputRow, needs, TimeInput, WholeInput } from '../../ui/form/inputs';
import { useOutboxSummary } from '../../ui/lookups';
import { useLatest } from '../../ui/record/useLatest';
import { Row } from '../../ui/Row';
import { Notice } from '../../ui/states';
import { Quiet } from '../../ui/text';
import { formatAppointment, fromWallTime, toWallTime } from '../../ui/time';
import { useToast } from '../../ui/Toasts';
import { useAction } from '../../ui/useAction';
import { PlacedElsewhereNotice } from '../placements/PlacedElsewhere';
import { TimeWarning } from '../settings/TimeWarning';

interface Props {
  interview: InterviewDto;
}

export const isComing = ({ startsAt }: InterviewDto) =>
  !startsAt || Date.parse(startsAt) > Date.now();

/** The length and place that confirming offers: those asked for, or else those it has. */
const askedOf = ({ minutes, place, proposedMinutes, proposedPlace }: InterviewDto) => ({
  minutes: proposedMinutes ?? minutes,
  place: proposedPlace ?? place,
});

export function InterviewTimes({ interview }: Props) {
  const { startsAt, minutes, place, proposedTimes, contactName, message } = interview;
  const asked = askedOf(interview);
  return (
    <Box sx={{ display: 'grid', gap: 0.75, overflowWrap: 'anywhere' }}>
      {startsAt && (
        <div>
          <strong>{formatAppointment(startsAt)}</strong>, {minutes} minutes with {contactName}
          {place && <Quiet>{place}</Quiet>}
        </div>
      )}
      {proposedTimes.length > 0 && (
        <div>
          {startsAt ? 'They ask to move it to' : `${contactName} proposes`}:
          {proposedTimes.map((time) => (
            <div key={time}>
              <strong>{formatAppointment(time)}</strong>
            </div>
          ))}
          <div>
            {asked.minutes} minutes{asked.place && ` · ${asked.place}`}
          </div>
          {message && <Quiet>“{message}”</Quiet>}
        </div>
      )}
    </Box>
  );
}

export function InterviewActions({ interview }: Props) {
  const isAsked = interview.proposedTimes.length > 0;
  const isMove = isAsked && interview.startsAt !== null;
  const of = `the interview with ${interview.candidateName}`;
  const verb = isAsked ? 'Confirm' : 'Change';
  return (
    <Row sx={{ columnGap: 0.5 }}>
      {(isAsked || isComing(interview)) && (
        <DialogButton
          size="small"
          aria-label={`${verb} ${of}`}
          {...(isAsked && { variant: 'contained', color: 'secondary' })}
          dialog={(close) => <InterviewDialog interview={interview} onClose={close} />}
        >
          {verb}
        </DialogButton>
      )}
      {isMove && (
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Cancel request to move ${of}`}
          dialog={(close) => <CancelRequestDialog interview={interview} onClose={close} />}
        >
          Cancel request
        </DialogButton>
      )}
      <DialogButton
        size="small"
        variant="text"
        aria-label={isComing(interview) ? `${isMove ? 'Call off' : 'Cancel'} ${of}` : undefined}
        dialog={(close) => <CancelDialog interview={interview} onClose={close} />}
      >
        {!isComing(interview) ? 'It did not happen' : isMove ? 'Call off' : 'Cancel'}
      </DialogButton>
    </Row>
  );
}

type Values = Pick<InterviewDto, 'minutes' | 'place'> & { startsAt: string };

/** Confirms or changes an interview, or arranges a new one for a match. */
export function InterviewDialog({
  interview: listed,
  match,
  onClose,
}: {
  interview?: InterviewDto;
  match?: MatchDto;
  onClose: () => void;
}) {
  const toast = useToast();
  const interview = useLatest('interviews', listed);
  const isHeld = useOutboxSummary()?.hasMailServer === false;
  const name = interview?.candidateName ?? match?.candidate.fullName ?? '';
  const hasEmail = Boolean(interview?.candidateEmail ?? match?.candidate.email);
  const times = interview?.proposedTimes ?? [];
  const startsAt = times[0] ?? interview?.startsAt;

  async function save(values: Values) {
    const body = { ...values, startsAt: fromWallTime(values.startsAt) };
    await (interview
      ? api('PUT', `admin/interviews/${interview.id}`, { ...body, updatedAt: interview.updatedAt })
      : api('POST', 'admin/interviews', { ...body, matchId: match?.id }));
    toast.success('Interview confirmed', formatAppointment(body.startsAt));
    onClose();
  }

  return (
    <FormDialog<Values>
      isRoomy
      title={`Interview with ${name}`}
      intro={`Check the time with ${name} first. They and ${interview?.contactName ?? 'the client’s main contact'} then get a calendar invitation.`}
      label="Confirm and invite"
      failure="Failed to confirm the interview"
      defaultValues={{
        startsAt: startsAt ? toWallTime(startsAt) : '',
        ...(interview ? askedOf(interview) : { minutes: 30 }),
      }}
      submit={save}
      onClose={onClose}
    >
      {interview?.startsAt && times.length > 0 && (
        <Notice severity="info">
          Below is what the client asked for, in place of {formatAppointment(interview.startsAt)},{' '}
          {interview.minutes} minutes{interview.place && `, ${interview.place}`}.
        </Notice>
      )}
      {times.length > 1 && <Choices times={times} />}
      <InputRow>
        <TimeInput source="startsAt" label="Starts" />
        <WholeInput
          source="minutes"
          label="Minutes"
          min={10}
          step={5}
          validate={needs('Enter a length')}
        />
      </InputRow>
      <TimeWarning source="startsAt" />
      <Input source="place" label="Where" placeholder="Address, phone or video link" />
      {match && !match.sharedAt && (
        <Notice severity="info">This also shares {name} with the client, in their portal.</Notice>
      )}
      {match && <PlacedElsewhereNotice match={match} />}
      {!hasEmail && (
        <Notice severity="warning">{name} has no email address, so tell them yourself.</Notice>
      )}
      {isHeld && (
        <Notice severity="warning">
          No mail server is set, so the invitations will wait in the Outbox.
        </Notice>
      )}
    </FormDialog>
  );
}

function Choices({ times }: { times: string[] }) {
  const { setValue } = useFormContext();
  const chosen = useWatch({ name: 'startsAt' }) as string;
  return (
    <Row>
      {times.map((time) => (
        <Button
          key={time}
          size="small"
          aria-pressed={toWallTime(time) === chosen}
          variant={toWallTime(time) === chosen ? 'contained' : 'outlined'}
          onClick={() => setValue('startsAt', toWallTime(time))}
        >
          {formatAppointment(time)}
        </Button>
      ))}
    </Row>
  );
}

function CancelRequestDialog({ interview, onClose }: Props & { onClose: () => void }) {
  const cancel = useAction(() => api('DELETE', `admin/interviews/${interview.id}/request`), {
    failure: 'Failed to cancel the request',
    success: 'The interview stands',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title="Cancel the request to move it?"
      label="Keep the booked time"
      cancelLabel="Go back"
      action={cancel}
      onClose={onClose}
    >
      <p>
        The interview with {interview.candidateName} stays at{' '}
        {formatAppointment(interview.startsAt ?? '')}.{' '}
        {isComing(interview) ? `${interview.contactName} is told so.` : 'Nobody is emailed.'}
      </p>
    </ConfirmDialog>
  );
}

function CancelDialog({ interview, onClose }: Props & { onClose: () => void }) {
  const cancel = useAction(() => api('DELETE', `admin/interviews/${interview.id}`), {
    failure: 'Failed to cancel the interview',
    success: 'Interview cancelled',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title={`Call off the interview with ${interview.candidateName}?`}
      label="Call it off"
      cancelLabel="Keep it"
      isDestructive
      action={cancel}
      onClose={onClose}
    >
      <p>
        {!interview.startsAt || !isComing(interview)
          ? 'Nobody is emailed.'
          : interview.candidateEmail
            ? 'Both sides get an email that takes it out of their calendars.'
            : `${interview.contactName} gets an email. ${interview.candidateName} has no address, so tell them yourself.`}
      </p>
    </ConfirmDialog>
  );
}
