import { Transform } from 'class-transformer';
import { EXAMPLE_TIME, present, RecordDto, Shown, SuccessDto } from '../../platform/http/dto.js';
import {
  EditOf,
  EmailField,
  FlagField,
  NotesField,
  NumberField,
  Satisfies,
  TextField,
  TextListField,
  TrapField,
} from '../../platform/http/fields.js';
import { NamedCandidateDto, resumePathOf } from '../candidates/candidate.dto.js';
import type { Application } from './application.entity.js';
import { type Detail, DETAILS, differences } from './new-details.js';
import { describeRefusal } from './resume-refusals.js';

/** A multipart form sends every value as text. */
const fromDigits = (value: unknown) =>
  typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;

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
  @TrapField() faxNumber?: string | null;
}

export class AppliedDto extends SuccessDto {
  @Shown(false, { description: 'The application was kept, but a limit left no room for its file.' })
  isResumeDropped: boolean;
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
  @Shown('phone', { enum: DETAILS }) field: Detail;
  @Shown('0491 570 006', { nullable: true }) held: string | null;
  @Shown('0491 570 157') given: string;
}

class Review {
  @FlagField({ nullable: true, description: 'Null puts it back among those to review.' })
  qualified: boolean | null;
  @NotesField() notes?: string | null;
}

export class UpdateApplicationDto extends EditOf(Review) {}

export class ApplicationDto extends RecordDto {
  @Shown(3) candidateId: number;
  @Shown(5) jobRoleId: number;
  @Shown('Solar Consultant') roleTitle: string;
  @Shown('Sunward Solar') clientName: string;
  @Shown(EXAMPLE_TIME) submittedAt: Date;
  @Shown('Sam Okafor', { description: 'This and the next five are as they were typed.' })
  fullName: string;
  @Shown('sam@example.com') email: string;
  @Shown('0491 570 157') phone: string;
  @Shown('Geelong, VIC') location: string;
  @Shown(3, { nullable: true }) yearsExperience: number | null;
  @Shown('Three years of in-home solar sales.', { nullable: true }) experience: string | null;
  @Shown('/api/admin/resumes/42/file', { nullable: true }) resumeUrl: string | null;
  @Shown(true, { nullable: true, description: 'Null until staff have said.' }) qualified:
    boolean | null;
  @Shown('Can start in two weeks.', { nullable: true }) notes: string | null;
  @Shown(false) isShortlisted: boolean;
  @Shown(42, { nullable: true }) resumeId: number | null;

  @Shown('Their resume was not kept: the server was low on disk space.', { nullable: true })
  resumeProblem: string | null;

  @Shown(9, { nullable: true, description: 'Their shortlist entry, if it has an older resume.' })
  outdatedMatchId: number | null;

  @Shown(NamedCandidateDto, {
    nullable: true,
    description:
      'The candidate who has this address and a clearly different name, until staff say whether they are one person.',
  })
  addressHolder: NamedCandidateDto | null;

  @Shown([NewDetailDto], {
    description: 'What differs from the candidate’s record, until staff take or leave it.',
  })
  newDetails: NewDetailDto[];
}

export const toApplicationDto = (application: Application) =>
  present(ApplicationDto, {
    ...application,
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
