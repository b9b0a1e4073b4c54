import type { BriefDto, RoleBriefInputDto, SaveBriefDto } from '@firstday/backend/api';
import { readerTimeZone } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { toInstants, toWalls } from '@firstday/backend/open-hours';
import { type ReactNode, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError } from '../api';
import { TimeZoneSelect } from '../calls/TimeZoneSelect';
import { useContent } from '../content';
import { ActionForm, salaryOf, textOf, typedSalary } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import { TextField } from '../forms/fields/TextField';
import { useField } from '../forms/fields/useField';
import { recall, remember } from '../forms/tab-storage';
import type { Answers } from '../forms/useSiteForm';
import './brief.css';
import { HoursChoice } from './HoursChoice';
import { LengthField } from './LengthField';

interface BriefFormProps {
  brief: BriefDto;
  /** False asks only about interviews. */
  hasRole: boolean;
  label?: string;
  /** For someone who is waiting to be invited. */
  needsHours?: boolean;
  className?: string;
  /** Keeps what is typed under this name, so that a reload does not lose it. */
  draftName?: string;
  onSave: (body: SaveBriefDto) => Promise<unknown>;
  /** Below the hours. */
  children?: ReactNode;
}

interface Draft {
  version: BriefDto['version'];
  answers: Answers;
  hours: string[];
  timeZone: string;
}

/** One that was begun before the brief last changed is dropped, as it would undo that change. */
function draftOf(name: string | undefined, { version }: BriefDto) {
  const draft = name ? (recall(name) as Draft | null) : null;
  return draft?.version === version ? draft : undefined;
}

const roleOf = (answers: Answers): RoleBriefInputDto => ({
  location: textOf(answers.location),
  salaryMin: salaryOf(answers, 'salaryMin'),
  salaryMax: salaryOf(answers, 'salaryMax'),
  places: Number(answers.places),
  mustHaves: textOf(answers.mustHaves)
    .split('\n')
    .map((line) => line.replace(/^\s*[-•*]\s*/, '')),
  startsOn: textOf(answers.startsOn) || null,
});

export function BriefForm({
  brief,
  hasRole,
  label,
  needsHours,
  className,
  draftName,
  onSave,
  children,
}: BriefFormProps) {
  const { role, interviews, version } = brief;
  const agencyZone = useContent().timeZone;
  const [draft] = useState(() => draftOf(draftName, brief));
  const [timeZone, setTimeZone] = useState(
    draft?.timeZone ?? interviews.timeZone ?? readerTimeZone() ?? agencyZone,
  );
  const [hours, setHours] = useState(() => draft?.hours ?? toWalls(interviews.openHours, timeZone));
  const form = useForm<Answers>({
    defaultValues: draft?.answers ?? {
      location: role.location,
      salaryMin: typedSalary(role.salaryMin),
      salaryMax: typedSalary(role.salaryMax),
      places: String(role.places),
      mustHaves: role.mustHaves.join('\n'),
      startsOn: role.startsOn ?? '',
      interviewerName: interviews.interviewerName,
      interviewerEmail: interviews.interviewerEmail,
      place: interviews.place,
      minutes: String(interviews.minutes),
      booksAtOnce: interviews.booksAtOnce,
    },
  });

  const { subscribe, getValues } = form;
  useEffect(() => {
    if (!draftName) return;
    const keep = () =>
      remember(draftName, { version, answers: getValues(), hours, timeZone } satisfies Draft);
    keep();
    return subscribe({ formState: { values: true }, callback: keep });
  }, [draftName, version, hours, timeZone, subscribe, getValues]);

  async function save(answers: Answers) {
    if (needsHours && hours.length === 0) throw new ApiError('Mark at least one hour first.');
    await onSave({
      version,
      role: hasRole ? roleOf(answers) : undefined,
      interviews: {
        interviewerName: textOf(answers.interviewerName),
        interviewerEmail: textOf(answers.interviewerEmail),
        place: textOf(answers.place),
        minutes: Number(answers.minutes),
        booksAtOnce: answers.booksAtOnce === true,
        timeZone,
        openHours: toInstants(hours, timeZone),
      },
    });
  }

  const when = (
    <fieldset key="when">
      <legend>When you can interview</legend>
      <HoursChoice {...{ hours, timeZone }} daysOff={brief.daysOff} onChange={setHours} />
      <TimeZoneSelect value={timeZone} onChange={setTimeZone} />
      {children}
      <label className="checkbox">
        <input type="checkbox" {...form.register('booksAtOnce')} />
        <span>Let candidates book as soon as we present them, without waiting for your yes</span>
      </label>
    </fieldset>
  );
  const who = <WhoFields key="who" minutes={interviews.minutes} />;
  return (
    <ActionForm
      form={form}
      className={`brief ${className ?? ''}`}
      label={label ?? (hasRole ? 'Confirm brief' : 'Save times')}
      onSubmit={save}
    >
      {hasRole && <RoleFields />}
      {/* Someone who has been here before has come to change the times. */}
      {interviews.place && !hasRole ? [when, who] : [who, when]}
    </ActionForm>
  );
}

const RoleFields = () => (
  <fieldset>
    <legend>The role</legend>
    <TextField
      name="location"
      label="Location"
      placeholder="Geelong, VIC"
      required="Please say where the role is based"
    />
    <div className="field-pair brief-pay">
      <TextField name="salaryMin" label="Pay from" placeholder="$70,000" />
      <TextField name="salaryMax" label="Pay to" placeholder="$85,000" />
    </div>
    <div className="field-pair">
      <TextField
        name="places"
        type="number"
        label="Number of hires"
        required="Please say how many"
      />
      <TextField name="startsOn" type="date" label="Start date" />
    </div>
    <MessageField
      name="mustHaves"
      label="Must-haves, one on each line"
      placeholder={'2+ years in the role\nDriver’s licence'}
    />
  </fieldset>
);

function WhoFields({ minutes }: { minutes: number }) {
  // A link to a video call can be longer than other short text.
  const place = useField(
    {
      name: 'place',
      label: 'Address, or link to a video call',
      required: 'Please say where interviews are held',
    },
    LIMITS.url,
  );
  return (
    <fieldset>
      <legend>Who interviews, and where</legend>
      <div className="field-pair">
        <TextField
          name="interviewerName"
          label="Interviewer"
          required="Please say who will interview"
        />
        <TextField
          name="interviewerEmail"
          type="email"
          label="Their email"
          required="Please give their email"
        />
      </div>
      {place.frame(<input type="text" {...place.control} />)}
      <LengthField minutes={minutes} />
    </fieldset>
  );
}
