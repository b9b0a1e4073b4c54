import type { InterviewDto, MatchDto } from '@firstday/backend/api';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { api, fieldErrorsOf, statusOf } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { TimeInput } from '../../ui/form/inputs/TimeInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { useOutboxSummary } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { useLatest } from '../../ui/record/useLatest';
import { Row } from '../../ui/Row';
import { formatAppointment } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { fromWallTime, toWallTime } from '../../ui/wall-time';
import { useBrief } from '../briefs/useBrief';
import { PlacedElsewhereNotice } from '../placements/PlacedElsewhereNotice';
import { TimeWarning } from '../settings/TimeWarning';
import { askedOf } from './interviews';

type Values = Pick<InterviewDto, 'minutes' | 'place'> & {
  startsAt: string;
  allowOverlap?: boolean;
};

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
  const plan = useBrief(interview?.jobRoleId ?? match?.jobRoleId ?? 0).data?.interviews;
  const [hasClashed, setClashed] = useState(false);

  const submit = (values: Values) =>
    save(values).catch((error: unknown) => {
      if (statusOf(error) === 409 && fieldErrorsOf(error)?.startsAt) setClashed(true);
      throw error;
    });

  async function save(values: Values) {
    const body = { ...values, startsAt: fromWallTime(values.startsAt) };
    if (interview) {
      await api.put('/api/admin/interviews/{id}', {
        path: { id: interview.id },
        body: { ...body, updatedAt: interview.updatedAt },
      });
    } else if (match) {
      await api.post('/api/admin/interviews', { body: { ...body, matchId: match.id } });
    }
    toast.success('Interview confirmed', formatAppointment(body.startsAt));
    onClose();
  }

  return (
    <FormDialog<Values>
      isRoomy
      title={`Interview with ${name}`}
      intro={`Check the time with ${name} first. They and ${interview?.contactName ?? 'the client’s interviewer'} then get a calendar invitation.`}
      label="Confirm and invite"
      failure="Failed to confirm the interview"
      defaultValues={{
        startsAt: startsAt ? toWallTime(startsAt) : '',
        ...(interview ? askedOf(interview) : { minutes: plan?.minutes ?? 30, place: plan?.place }),
      }}
      submit={submit}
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
          validate={requiredText('Enter a length')}
        />
      </InputRow>
      {hasClashed && (
        <FlagInput source="allowOverlap" label="Book it anyway, over the other interview" />
      )}
      <TimeWarning source="startsAt" />
      <Input source="place" label="Where" placeholder="Address, phone or video link" />
      {match && !match.sharedAt && (
        <Notice severity="info">
          This also shares {name} with the client, in their portal
          {match.presentation === 'ready' ? '' : ', by name only until you present them'}.
        </Notice>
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
