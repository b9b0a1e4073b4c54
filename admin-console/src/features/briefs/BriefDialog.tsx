import type { InterviewPlanInputDto, RoleBriefDto, StaffBriefDto } from '@firstday/backend/api';
import { toInstants, toWalls } from '@firstday/backend/open-hours';
import { lengthsWith } from '@firstday/backend/shortlists';
import { excerpt } from '@firstday/backend/text';
import { HttpError } from 'react-admin';
import { api, fieldErrorsOf, messageOf, statusOf } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { agencyTimeZone } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { HoursInput } from './HoursInput';

type Values = Omit<RoleBriefDto, 'mustHaves'> &
  Omit<InterviewPlanInputDto, 'openHours' | 'place'> & {
    mustHaves: string[];
    place: string | null;
    hours: string[];
  };

interface BriefDialogProps {
  roleId: number;
  brief: StaffBriefDto;
  /** False asks only about interviews. */
  hasRole: boolean;
  onClose: () => void;
}

const ZONES = Intl.supportedValuesOf('timeZone').filter((zone) => zone.startsWith('Australia/'));

export function BriefDialog({ roleId: id, brief, hasRole, onClose }: BriefDialogProps) {
  const toast = useToast();
  const { openHours, timeZone: savedZone, ...plan } = brief.interviews;
  const zone = savedZone ?? agencyTimeZone() ?? 'Australia/Melbourne';

  async function save({
    hours,
    place,
    interviewerName,
    interviewerEmail,
    minutes,
    timeZone,
    booksAtOnce,
    ...role
  }: Values) {
    // The role can be taken down before the client knows when they can interview.
    const hasPlan = !hasRole || Boolean(savedZone) || Boolean(place) || hours.length > 0;
    const interviews = {
      interviewerName,
      interviewerEmail,
      minutes,
      timeZone,
      booksAtOnce,
      place: place ?? '',
      openHours: toInstants(hours, timeZone),
    };
    await api
      .put('/api/admin/job-roles/{id}/brief', {
        path: { id },
        body: {
          version: brief.version,
          role: hasRole ? role : undefined,
          interviews: hasPlan ? interviews : undefined,
        },
      })
      .catch((error: unknown) => {
        throw withFlatFields(error);
      });
    toast.success(hasRole ? 'Brief saved' : 'Interview times saved');
    onClose();
  }

  return (
    <FormDialog<Values>
      isRoomy
      isPinned
      title={hasRole ? `Brief for ${brief.title}` : `Interview times for ${brief.title}`}
      intro={hasRole && brief.message && `They wrote: “${excerpt(brief.message, 400)}”`}
      label="Save"
      failure="Failed to save the brief"
      defaultValues={{ ...brief.role, ...plan, timeZone: zone, hours: toWalls(openHours, zone) }}
      submit={save}
      onClose={onClose}
    >
      {hasRole && (
        <>
          <Input
            source="location"
            label="Location"
            validate={requiredText('Say where the role is based')}
          />
          <InputRow>
            <SalaryInput source="salaryMin" label="Pay from" />
            <SalaryInput source="salaryMax" label="Pay to" />
          </InputRow>
          <InputRow>
            <WholeInput
              source="places"
              label="People to hire"
              min={1}
              validate={requiredText('Say how many')}
            />
            <DayInput
              source="startsOn"
              label="Start (blank for as soon as possible)"
              validate={[]}
            />
          </InputRow>
          <ListInput
            source="mustHaves"
            separator={'\n'}
            minRows={2}
            label="Must-haves, one on each line"
          />
        </>
      )}
      <InputRow>
        <Input source="interviewerName" label="Interviewer" />
        <Input source="interviewerEmail" label="Their email" />
      </InputRow>
      <Input source="place" label="Where" placeholder="Address or video link" />
      <InputRow>
        <OneOfInput
          source="minutes"
          label="Length"
          choices={lengthsWith(plan.minutes).map((one) => ({ id: one, name: `${one} minutes` }))}
        />
        <OneOfInput
          source="timeZone"
          label="Their time zone"
          choices={[...new Set([...ZONES, zone])].map((one) => ({
            id: one,
            name: one.replace('Australia/', '').replaceAll('_', ' '),
          }))}
        />
      </InputRow>
      <HoursInput daysOff={brief.daysOff} />
      <FlagInput source="booksAtOnce" label="Candidates may book as soon as they are presented" />
    </FormDialog>
  );
}

/** The form has `place` where the API has `interviews.place`. */
function withFlatFields(error: unknown) {
  const errors = Object.entries(fieldErrorsOf(error) ?? {});
  if (errors.length === 0) return error;
  const flat = errors.map(
    ([path, message]) => [path.replace(/^(role|interviews)\./, ''), message] as const,
  );
  return new HttpError(messageOf(error), statusOf(error), { errors: Object.fromEntries(flat) });
}
