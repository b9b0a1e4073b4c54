import type { InterviewDto, MatchDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { api } from '../api/http';
import { useAction } from '../api/useAction';
import { useOutboxSummary } from '../api/lookups';
import { useToast } from '../layout/Toasts';
import { TimeWarning } from '../settings/TimeWarning';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { DialogButton } from '../ui/DialogButton';
import { FormDialog } from '../ui/form/ActionForm';
import { Input, InputRow, needs, TimeInput, WholeInput } from '../ui/form/inputs';
import { useLatest } from '../ui/record/useLatest';
import { Row } from '../ui/Row';
import { Notice } from '../ui/states';
import { Quiet } from '../ui/text';
import { formatAppointment, fromWallTime, toWallTime } from '../ui/time';

interface Props {
  interview: InterviewDto;
}

export const isComing = ({ startsAt }: InterviewDto) =>
  !startsAt || Date.parse(startsAt) > Date.now();

export function InterviewTimes({
  interview: { startsAt, minutes, place, proposedTimes, contactName, message },
}: Props) {
  return (
    <>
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
          {message && <Quiet>“{message}”</Quiet>}
        </div>
      )}
    </>
  );
}

export function InterviewActions({ interview }: Props) {
  const isAsked = interview.proposedTimes.length > 0;
  const of = `the interview with ${interview.candidateName}`;
  const verb = isAsked ? 'Confirm' : 'Change';
  return (
    <Row>
      {isComing(interview) && (
        <DialogButton
          size="small"
          aria-label={`${verb} ${of}`}
          {...(isAsked && { variant: 'contained', color: 'secondary' })}
          dialog={(close) => <InterviewDialog interview={interview} onClose={close} />}
        >
          {verb}
        </DialogButton>
      )}
      <DialogButton
        size="small"
        variant="text"
        aria-label={isComing(interview) ? `Cancel ${of}` : undefined}
        dialog={(close) => <CancelDialog interview={interview} onClose={close} />}
      >
        {isComing(interview) ? 'Cancel' : 'It did not happen'}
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
  const times = [
    ...new Set([...(interview?.proposedTimes ?? []), interview?.startsAt ?? []].flat()),
  ];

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
        startsAt: times[0] ? toWallTime(times[0]) : '',
        minutes: interview?.minutes ?? 30,
        place: interview?.place,
      }}
      submit={save}
      onClose={onClose}
    >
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
        {interview.startsAt && isComing(interview)
          ? 'Both sides get an email that takes it out of their calendars.'
          : 'Nobody is emailed.'}
      </p>
    </ConfirmDialog>
  );
}
