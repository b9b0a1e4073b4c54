import { OmitType } from '@nestjs/swagger';
import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import {
  DateField,
  FlagField,
  NumberField,
  ObjectField,
  ObjectListField,
  SalaryField,
  Satisfies,
  TextField,
  TextListField,
} from '../../platform/http/fields.js';
import { SCRIPT_LIMITS } from '../../shared/phone-screens.js';
import { QUESTION_LIMITS } from '../../shared/questions.js';
import { BRIEF_LIMITS } from '../../shared/shortlists.js';
import { QuestionDto, QuestionInputDto } from '../jobs/question.dto.js';
import {
  InterviewPlanDto,
  InterviewPlanInputDto,
} from '../shortlists/booking/interview-plan.dto.js';

const MUST_HAVES = ['2+ years in sales', 'Driver’s licence'];
const START = 'Null is as soon as possible.';

export class RoleBriefInputDto {
  @TextField('Geelong, VIC', { message: 'Say where the role is based' }) location: string;
  @SalaryField(70_000) salaryMin?: number | null;
  @SalaryField(85_000) salaryMax?: number | null;
  @NumberField(1, { min: 1, max: 1_000 }) places: number;

  @Satisfies(
    (all: string[]) => all.every(({ length }) => length <= BRIEF_LIMITS.mustHave),
    `must each be at most ${BRIEF_LIMITS.mustHave} characters`,
  )
  @TextListField(MUST_HAVES, { max: BRIEF_LIMITS.mustHaves })
  mustHaves: string[];

  @DateField({ nullable: true, description: START }) startsOn?: string | null;
}

export class SaveBriefDto {
  @ObjectField(RoleBriefInputDto, { optional: true }) role?: RoleBriefInputDto;
  @ObjectField(InterviewPlanInputDto, { optional: true }) interviews?: InterviewPlanInputDto;

  @TextField('9f2c41d0', {
    optional: true,
    description: 'If the brief has changed since, the response is 409.',
  })
  version?: string;
}

export class RoleBriefDto {
  @ResponseField('Geelong, VIC', { description: 'Blank if it is not known.' }) location: string;
  @ResponseField(70_000, { nullable: true }) salaryMin: number | null;
  @ResponseField(85_000, { nullable: true }) salaryMax: number | null;
  @ResponseField(1) places: number;
  @ResponseField(MUST_HAVES) mustHaves: string[];
  @ResponseField('2027-03-01', { format: 'date', nullable: true, description: START }) startsOn:
    string | null;
}

export class BriefDto {
  @ResponseField('Solar Consultant') title: string;
  @ResponseField(RoleBriefDto, { description: 'Until it is confirmed, as the enquiry suggests.' })
  role: RoleBriefDto;
  @ResponseField(InterviewPlanDto) interviews: InterviewPlanDto;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) confirmedAt: Date | null;
  @ResponseField(true, { description: 'Whether this caller may send `role`.' })
  mayEditRole: boolean;
  @ResponseField(true, { description: 'Whether this caller may send `interviews`.' })
  mayEditInterviews: boolean;
  @ResponseField(['2027-01-26'], { description: 'The agency’s holidays and closed days.' })
  daysOff: string[];
  @ResponseField('9f2c41d0') version: string;
}

export class DraftQuestionDto extends OmitType(QuestionDto, ['id']) {}

export class BriefDraftsDto {
  @ResponseField('We are hiring a Solar Consultant in Geelong, VIC.', {
    nullable: true,
    description: 'Null if the role has one.',
  })
  advert: string | null;
  @ResponseField([DraftQuestionDto], { description: 'To add to the role’s own.' })
  questions: DraftQuestionDto[];
  @ResponseField(['Communication'], { description: 'The scorecard.' }) criteria: string[];
}

export class StaffBriefDto extends BriefDto {
  @ResponseField(BriefDraftsDto, {
    nullable: true,
    description: 'From confirming until approving.',
  })
  drafts: BriefDraftsDto | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) approvedAt: Date | null;
  @ResponseField(true, { description: 'If not, invitations go to the client’s first contact.' })
  hasInterviewerAccess: boolean;
  @ResponseField('We open in Ballarat in March.', {
    nullable: true,
    description: 'From the enquiry.',
  })
  message: string | null;
}

export class ApproveBriefDto {
  @TextField('We are hiring a Solar Consultant.', {
    long: true,
    nullable: true,
    description: 'It is published at once.',
  })
  advert?: string | null;

  @ObjectListField(QuestionInputDto, { min: 0, max: QUESTION_LIMITS.questions })
  questions: QuestionInputDto[];
  @TextListField(['Communication'], { max: SCRIPT_LIMITS.criteria }) criteria: string[];
  @TextField('9f2c41d0', {
    optional: true,
    description: 'If the brief has changed since, the response is 409.',
  })
  version?: string;

  @FlagField({ optional: true, description: 'Goes over what a colleague has written or approved.' })
  isReplacing?: boolean;
}

export class RequestRoleDto {
  @TextField('Appointment Setter', { message: 'Say which role you need filled' }) title: string;
  @TextField('Geelong, VIC', { nullable: true }) location?: string | null;
  @NumberField(1, { min: 1, max: 1_000, optional: true }) places?: number;
  @TextField('To start in March.', { long: true, nullable: true }) message?: string | null;
}

export class RoleRequestDto {
  @ResponseField(42) proposalId: number;
  @ResponseField('Appointment Setter') title: string;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField(1) places: number;
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
}
