import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  EmailField,
  FlagField,
  IdField,
  InstantField,
  InstantListField,
  NumberField,
  TextField,
} from '../../../platform/http/fields.js';
import { LIMITS } from '../../../shared/limits.js';
import {
  MATCH_STATUSES,
  type MatchStatus,
  type Verdict,
  VERDICTS,
} from '../../../shared/shortlists.js';
import { RejectionDto } from '../match.dto.js';
import type { Interview } from './interview.entity.js';

export const INTERVIEW_STATUSES = ['proposed', 'confirmed', 'cancelled'] as const;

class Arrangement {
  @NumberField(30, { min: 10, max: 480, optional: true, description: '30 at first.' })
  minutes?: number;

  @TextField('12 Example Street, Geelong', {
    nullable: true,
    max: LIMITS.url,
    description: 'An address, a phone number or a link.',
  })
  place?: string | null;
}

export class ProposeInterviewDto extends Arrangement {
  @InstantListField(LIMITS.interviewTimes) times: string[];
  @TextField('Mornings are best.', { long: true, nullable: true }) message?: string | null;
}

class Confirmation extends Arrangement {
  @InstantField() startsAt: string;

  @FlagField({
    optional: true,
    description: 'Book it even if the interviewer or the candidate has another interview then.',
  })
  allowOverlap?: boolean;
}

export class GiveVerdictDto extends RejectionDto {
  @ChoiceField(VERDICTS) verdict: Verdict;
}

export class CreateInterviewDto extends Confirmation {
  @IdField() matchId: number;
  @EmailField('jo@example.com', {
    optional: true,
    description:
      'One of the client’s contacts. By default the role’s interviewer, or else the first.',
  })
  contactEmail?: string;
}

export class UpdateInterviewDto extends EditOf(Confirmation) {}

const ASKED = 'Asked for with a request to move it.';

/** What the client also sees. */
export class InterviewTimesDto extends RecordDto {
  @ResponseField('confirmed', { enum: INTERVIEW_STATUSES })
  status: (typeof INTERVIEW_STATUSES)[number];
  @ResponseField([EXAMPLE_TIME], { description: 'Those that await staff’s answer.' })
  proposedTimes: Date[];
  @ResponseField(60, { nullable: true, description: ASKED }) proposedMinutes: number | null;
  @ResponseField('Zoom', { nullable: true, description: ASKED }) proposedPlace: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) startsAt: Date | null;
  @ResponseField(30) minutes: number;
  @ResponseField('12 Example Street, Geelong', { nullable: true }) place: string | null;
  @ResponseField('yes', { enum: VERDICTS, nullable: true }) verdict: Verdict | null;
}

export class InterviewDto extends InterviewTimesDto {
  @ResponseField(9) matchId: number;
  @ResponseField('interview_scheduled', { enum: MATCH_STATUSES }) matchStatus: MatchStatus;
  @ResponseField(3) candidateId: number;
  @ResponseField('Sam Okafor') candidateName: string;
  @ResponseField('sam@example.com', {
    nullable: true,
    description: 'With none, only the client is invited.',
  })
  candidateEmail: string | null;
  @ResponseField(5) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('Jo Citizen') contactName: string;
  @ResponseField('jo@example.com') contactEmail: string;
  @ResponseField('Mornings are best.', { nullable: true }) message: string | null;
}

export const STATUS_SQL = `CASE WHEN row.cancelled_at IS NOT NULL THEN 'cancelled'
  WHEN row.starts_at IS NULL THEN 'proposed' ELSE 'confirmed' END`;

const withStatus = (interview: Interview) =>
  ({
    ...interview,
    status: interview.cancelledAt ? 'cancelled' : interview.startsAt ? 'confirmed' : 'proposed',
  }) as const;

export const toInterviewTimesDto = (interview: Interview) =>
  present(InterviewTimesDto, withStatus(interview));

export function toInterviewDto(interview: Interview) {
  const { candidate, jobRole } = interview.match;
  return present(InterviewDto, {
    ...withStatus(interview),
    matchStatus: interview.match.status,
    candidateId: candidate.id,
    candidateName: candidate.fullName,
    candidateEmail: candidate.email,
    jobRoleId: jobRole.id,
    roleTitle: jobRole.title,
    clientName: jobRole.clientCompany.companyName,
  });
}
