import type { PortalMatchDto, PortalRoleDto } from '@firstday/backend/api';
import { addDays, calendarDate, isWeekend, zoneNameAt } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { instantAt, wallTime } from '@firstday/backend/wall-time';
import { Plus, X } from 'lucide-react';
import { use, useId, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { LengthField } from '../brief/LengthField';
import { textOf } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import { TextField } from '../forms/fields/TextField';
import type { Answers } from '../forms/useSiteForm';
import { Notice } from '../ui/Notice';
import { useToast } from '../ui/Toast';
import { useCall } from '../ui/useCall';
import { DaysOffContext, usePortalActions } from './actions';
import { Dialog } from './Dialog';

/** The same time on the next business day, as a starting point. */
function businessDayAfter(daysOff: string[], time = `${calendarDate(new Date())}T10:00`): string {
  const date = addDays(time.slice(0, 10), 1);
  const next = date + time.slice(10);
  return isWeekend(date) || daysOff.includes(date) ? businessDayAfter(daysOff, next) : next;
}

interface ProposeTimesProps {
  match: PortalMatchDto;
  role: PortalRoleDto;
  isOpen: boolean;
  onClose: () => void;
}

/** It stays mounted while closed, so that what was typed stays too. */
export function ProposeTimes({
  match: { id, candidate, interview },
  role,
  isOpen,
  onClose,
}: ProposeTimesProps) {
  const { proposeInterview } = usePortalActions();
  const daysOff = use(DaysOffContext);
  const toast = useToast();
  const { run, isBusy, error } = useCall();
  const length = interview?.proposedMinutes ?? interview?.minutes ?? role.interviewMinutes ?? 30;
  // Fields that are untouched follow the interview, which staff may change while the page is open.
  const form = useForm<Answers>({
    values: {
      minutes: String(length),
      place: interview?.proposedPlace ?? interview?.place ?? '',
      message: '',
    },
    resetOptions: { keepDirtyValues: true },
  });
  const [times, setTimes] = useState(() => {
    const proposed = interview?.proposedTimes.map((time) => wallTime(time)) ?? [];
    return proposed.length > 0 ? proposed : [businessDayAfter(daysOff)];
  });
  if (!isOpen) return null;

  async function send({ minutes, place, message }: Answers) {
    await proposeInterview(id, {
      times: times.map((time) => instantAt(time).toISOString()),
      minutes: Number(minutes),
      // A blank takes the place of the role's usual interviews, or leaves a booked one where it is.
      place: textOf(place) || undefined,
      message: String(message),
    });
    onClose();
    toast({
      title: 'Interview requested',
      text: `We’ll check with ${candidate.name} and send you a calendar invitation.`,
    });
  }

  return (
    <Dialog title={`Book an interview with ${candidate.name}`} onClose={onClose}>
      <FormProvider {...form}>
        <form
          className="form"
          onSubmit={(event) =>
            void form.handleSubmit((answers) => isBusy || run(() => send(answers)))(event)
          }
        >
          <Times times={times} onChange={setTimes} />
          <div className="field-pair">
            <LengthField minutes={length} />
            <TextField name="place" label="Where" placeholder="Address, phone or video link" />
          </div>
          <MessageField
            name="message"
            label="Message to our team"
            placeholder="The candidate won’t see this."
          />
          {error && <Notice isProblem>{error.message}</Notice>}
          <button type="submit" className="button button-main" aria-disabled={isBusy}>
            {isBusy ? 'Sending...' : 'Request Interview'}
          </button>
        </form>
      </FormProvider>
    </Dialog>
  );
}

function Times({ times, onChange }: { times: string[]; onChange: (times: string[]) => void }) {
  const id = useId();
  const daysOff = use(DaysOffContext);
  const now = new Date();
  return (
    <div className="times">
      <p>
        Offer a few times that suit you ({zoneNameAt(now)}). We’ll confirm one with the candidate.
      </p>
      {times.map((time, at) => (
        <div className="field" key={at}>
          <label htmlFor={`${id}-${at}`}>{`Time ${at + 1}`}</label>
          <input
            id={`${id}-${at}`}
            type="datetime-local"
            required
            min={wallTime(now)}
            max={`${now.getFullYear() + 1}-12-31T23:59`}
            value={time}
            onChange={({ target }) =>
              onChange(times.map((one, place) => (place === at ? target.value : one)))
            }
          />
          {times.length > 1 && (
            <button
              type="button"
              className="icon-button"
              aria-label={`Remove time ${at + 1}`}
              onClick={() => onChange(times.filter((_, place) => place !== at))}
            >
              <X />
            </button>
          )}
        </div>
      ))}
      {times.length < LIMITS.interviewTimes && (
        <button
          type="button"
          className="button button-quiet"
          onClick={() =>
            onChange([...times, businessDayAfter(daysOff, times.filter(Boolean).at(-1))])
          }
        >
          <Plus /> Add another time
        </button>
      )}
    </div>
  );
}
