import { IntersectionType } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { EXAMPLE_TIME, present, ResponseField, SuccessDto } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  EmailField,
  FlagField,
  NotesField,
  NumberField,
  ObjectListField,
  Satisfies,
  TextField,
  TextListField,
  TrapField,
} from '../../platform/http/fields.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { type Stage, STAGES } from '../../shared/pipeline.js';
import { QUESTION_LIMITS } from '../../shared/questions.js';
import { NamedCandidateDto, resumePathOf } from '../candidates/candidate.dto.js';
import { ScoreDto } from '../scores/score.dto.js';
import type { Application } from './application.entity.js';
import { GivenAnswerDto, ScreeningAnswerDto } from './screening-answer.dto.js';
import { type Detail, DETAILS, differences } from './new-details.js';
import { StandingDto } from './pipeline/pipeline.dto.js';
import { describeRefusal } from './resume-refusals.js';

/** A multipart form sends every value as text. */
const fromDigits = (value: unknown) =>
  typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
const fromWord = (value: unknown) =>
  value === 'true' || value === 'false' ? value === 'true' : value;

export class ApplyDto {
  @TextField('Sam Okafor') fullName: string;
  @EmailField('sam@example.com') email: string;
  @TextField('0491 570 157', { message: 'Phone number is required' }) phone: string;
  @TextField('Geelong, VIC') location: string;

  @Transform(({ value }) => fromDigits(value))
  @NumberField(3, { min: 0, max: 80, nullable: true })
  yearsExperience?: number | null;

  @TextField('Three years of in-home solar sales.', { long: true, nullable: true }) experience?:
    string | null;

  @Transform(({ value }) => fromWord(value))
  @FlagField({ optional: true, description: 'True only if the person ticked the box.' })
  hasConsentedToMarketing?: boolean;

  @ObjectListField(GivenAnswerDto, {
    min: 0,
    max: QUESTION_LIMITS.questions,
    nullable: true,
    description: 'As JSON, in a multipart form. Any question may be left unanswered.',
  })
  answers?: GivenAnswerDto[] | null;

  @TextField('seek', {
    optional: true,
    description:
      'Becomes `source`, in lower case and cut to 50 characters. It may instead be in the query, or in `campaign` as for an enquiry.',
  })
  utm_source?: string;

  @TrapField() faxNumber?: string | null;
}

/** Someone who applies by mail may have given no phone or location. */
export type Applicant = Pick<ApplyDto, 'fullName' | 'email' | 'yearsExperience' | 'experience'> & {
  phone?: string | null;
  location?: string | null;
};

export class AppliedDto extends SuccessDto {
  @ResponseField(false, {
    description: 'The application was kept, but a limit left no room for its file.',
  })
  isResumeDropped: boolean;

  @ResponseField(false, { description: 'Whether `phone` holds no number that can be rung.' })
  isPhoneDoubtful: boolean;
}

export class TakeDetailsDto {
  @Satisfies(
    (fields: unknown) =>
      Array.isArray(fields) && fields.every((one) => DETAILS.includes(one as Detail)),
    `must name only these: ${DETAILS.join(', ')}`,
  )
  @TextListField(['phone'], { description: `Any of ${DETAILS.join(', ')}. The rest are left.` })
  fields: Detail[];
}

class NewDetailDto {
  @ResponseField('phone', { enum: DETAILS }) field: Detail;
  @ResponseField('0491 570 006', { nullable: true }) held: string | null;
  @ResponseField('0491 570 157') given: string;
}

class Review {
  @FlagField({ nullable: true, description: 'Null puts it back among those to review.' })
  qualified: boolean | null;
  @NotesField() notes?: string | null;

  @ChoiceField(STAGES, {
    description:
      '`presented` shares them with the client, who is mailed. `rejected` mails the candidate nothing: see bulk-reject.',
  })
  stage: Stage;

  @ChoiceField(STAGES, { description: 'The move is refused if they are no longer at this stage.' })
  fromStage: Stage;
}

export class UpdateApplicationDto extends EditOf(Review) {}

export class ApplicationDto extends StandingDto {
  @PassagesField() passages?: SearchPassageDto[];
  @ResponseField(true, {
    description: 'False for an earlier application by the same person for the role.',
  })
  isCurrent: boolean;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField(EXAMPLE_TIME) submittedAt: Date;
  @ResponseField('Sam Okafor', {
    description:
      'This and the next five are as they were typed. If none was, this and the next three are the candidate’s, or empty.',
  })
  fullName: string;
  @ResponseField('sam@example.com') email: string;
  @ResponseField('0491 570 157') phone: string;
  @ResponseField('Geelong, VIC') location: string;
  @ResponseField(3, { nullable: true }) yearsExperience: number | null;
  @ResponseField('Three years of in-home solar sales.', { nullable: true }) experience:
    string | null;
  @ResponseField([ScreeningAnswerDto]) answers: ScreeningAnswerDto[];
  @ResponseField('/api/admin/resumes/42/file', { nullable: true }) resumeUrl: string | null;
  @ResponseField(true, { nullable: true, description: 'Null until staff have said.' }) qualified:
    boolean | null;
  @ResponseField(false) isShortlisted: boolean;
  @ResponseField(42, { nullable: true }) resumeId: number | null;

  @ResponseField('Their resume was not kept: the server was low on disk space.', { nullable: true })
  resumeProblem: string | null;

  @ResponseField(9, {
    nullable: true,
    description: 'Their shortlist entry, if it has an older resume.',
  })
  outdatedMatchId: number | null;

  @ResponseField(NamedCandidateDto, {
    nullable: true,
    description:
      'The candidate who has this address and a clearly different name, until staff say whether they are one person.',
  })
  addressHolder: NamedCandidateDto | null;

  @ResponseField([NewDetailDto], {
    description: 'What differs from the candidate’s record, until staff take or leave it.',
  })
  newDetails: NewDetailDto[];
  @AssignedToField('Its role’s owner, or else the client’s.') assignedTo: number | null;
  @AssignedToNameField() assignedToName: string | null;
}

export class ScoredApplicationDto extends IntersectionType(ApplicationDto, ScoreDto) {}

export const toApplicationDto = (application: Application) =>
  present(ApplicationDto, {
    ...application,
    ...assignment(application),
    fullName: (application.appliedAt ? application : application.candidate).fullName,
    email: application.email ?? application.candidate.email ?? '',
    phone: application.phone ?? application.candidate.phone ?? '',
    location: application.location ?? application.candidate.location ?? '',
    roleTitle: application.jobRole.title,
    clientName: application.jobRole.clientCompany.companyName,
    submittedAt: application.createdAt,
    resumeUrl: application.resumeId ? resumePathOf(application.resumeId) : null,
    resumeProblem: describeRefusal(application.resumeRefusal),
    newDetails:
      application.offersDetails && !application.addressHolder
        ? differences(application, application.candidate)
        : [],
  });
