import { IntersectionType, PartialType, PickType } from '@nestjs/swagger';
import { AssigneeField } from '../../core/staff/owned.dto.js';
import { BulkTagsDto, TagsField, TagsResponseField } from '../../core/tags/tag.dto.js';
import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  DateField,
  EditOf,
  FlagField,
  IdField,
  NotesField,
  NumberField,
  SalaryField,
  TextField,
  TextListField,
  UpdatedAtField,
} from '../../platform/http/fields.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { LIMITS } from '../../shared/limits.js';
import { ClientContactDto, toClientContactDto } from '../clients/client.dto.js';
import { JOB_ROLE_STATUSES, type JobRole, type JobRoleStatus } from './job-role.entity.js';
import { QuestionDto } from './question.dto.js';
import { reasonHeld, warningFor } from './unnamed.js';

const URGENCY = '3 is High, 2 Medium and 1 Low.';
const SALARY = { nullable: true, description: 'Whole dollars a year.' };
const HTML = '<p>Sell solar to homeowners who have <strong>asked for a visit</strong>.</p>';
const COMMISSION = 'Uncapped commission';
const CLOSES = 'The last day to apply, in the agency’s time zone.';

export class CreateJobRoleDto {
  @IdField({ message: 'Choose a client' }) clientCompanyId: number;
  @TextField('Solar Consultant') title: string;
  @TextField('Geelong, VIC') location: string;
  @FlagField({
    optional: true,
    description: 'Wholly remote, not hybrid. If left out, whether the location says only that.',
  })
  isRemote?: boolean;
  @TextField('In-home consultations.', { long: true, nullable: true }) description?: string | null;
  @NotesField() notes?: string | null;
  @TagsField() tags?: string[];
  @TextField('Full-time', { nullable: true }) roleType?: string | null;
  @TextField('Solar', { nullable: true }) industry?: string | null;
  @SalaryField(70_000) salaryMin?: number | null;
  @SalaryField(90_000) salaryMax?: number | null;
  @NumberField(1, { min: 1, max: 1_000, optional: true }) places?: number;
  @NumberField(1, { min: 1, max: 3, optional: true, description: URGENCY }) urgency?: number;
  @ChoiceField(JOB_ROLE_STATUSES, { optional: true }) status?: JobRoleStatus;
  @TextListField(['Solar sales', 'HubSpot'], { optional: true }) skills?: string[];
  @NumberField(2, { min: 0, max: 80, nullable: true }) minYearsExperience?: number | null;
  @AssigneeField() assignedTo?: number | null;
}

export class UpdateJobRoleDto extends EditOf(CreateJobRoleDto) {}

export class BulkJobRoleEditDto extends BulkTagsDto {
  @AssigneeField() assignedTo?: number | null;
}

export class AdvertDto {
  @TextField('Sell solar to homeowners who have asked for a visit.', {
    long: true,
    optional: true,
    description: 'Plain text. A first advert needs this or `advertHtml`.',
  })
  advert?: string;

  @TextField(HTML, {
    long: true,
    nullable: true,
    max: LIMITS.richText,
    description: 'Paragraphs, emphasis, lists and links are kept, and `advert` is made from it.',
  })
  advertHtml?: string | null;

  @TextField(COMMISSION, { nullable: true }) commission?: string | null;
  @SalaryField(130_000) onTargetEarnings?: number | null;
  @DateField({ nullable: true, description: CLOSES }) closesOn?: string | null;
  @FlagField({ optional: true, description: 'False at first.' }) namesClient?: boolean;
  @FlagField({ optional: true, description: 'True at first.' }) showsSalary?: boolean;
  @UpdatedAtField() updatedAt?: string;
}

export class CheckAdvertDto extends PartialType(
  IntersectionType(
    PickType(CreateJobRoleDto, ['title', 'location', 'roleType', 'industry', 'skills']),
    PickType(AdvertDto, ['advert', 'advertHtml', 'commission', 'namesClient']),
  ),
  { skipNullProperties: false },
) {}

const PROBLEM = 'The title names Sunward Solar. Take that out, or choose to name the client';
const WARNING = 'The advert has “Sunward”, which is part of the client’s name.';

export class AdvertCheckDto {
  @ResponseField(PROBLEM, { nullable: true, description: 'Why it would be refused.' }) problem:
    string | null;
  @ResponseField(WARNING, { nullable: true }) warning: string | null;
}

class ProgressDto {
  @ResponseField(2) applicantsToReview: number;
  @ResponseField(5) toCall: number;
  @ResponseField(['seek', 'website'], { description: 'Its pipeline’s 20 commonest sources.' })
  sources: string[];
  @ResponseField(4) shortlisted: number;
  @ResponseField(3, { description: 'How many of those the client can see.' }) shared: number;
  @ResponseField(2, { description: 'Withdrawn and replaced ones too.' }) placements: number;
  @ResponseField(1, { description: 'How many of its places are filled.' }) placed: number;
  @ResponseField(false, { description: 'If so, its next hire has no fee.' })
  isReplacementOwed: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) signedAt: string | null;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When an interview was first given a time.',
  })
  firstBookedAt: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) firstInterviewAt: string | null;
}

export class JobRoleDto extends RecordDto {
  @PassagesField() passages?: SearchPassageDto[];
  @TagsResponseField() tags: string[];
  @ResponseField(3) clientCompanyId: number;
  @ResponseField(ClientContactDto) clientCompany: ClientContactDto;
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Geelong, VIC') location: string;
  @ResponseField(false, { description: 'Wholly remote, not hybrid.' }) isRemote: boolean;
  @ResponseField('In-home consultations.', { nullable: true }) description: string | null;
  @ResponseField('Jo prefers mornings.', {
    nullable: true,
    description: 'The latest, for staff alone.',
  })
  notes: string | null;
  @ResponseField('Full-time', { nullable: true }) roleType: string | null;
  @ResponseField('Solar', { nullable: true }) industry: string | null;
  @ResponseField(70_000, SALARY) salaryMin: number | null;
  @ResponseField(90_000, SALARY) salaryMax: number | null;
  @ResponseField(1, { description: 'How many people are to be hired.' }) places: number;
  @ResponseField(2, { description: URGENCY }) urgency: number;
  @ResponseField('active', { enum: JOB_ROLE_STATUSES }) status: JobRoleStatus;
  @ResponseField(42, { nullable: true, description: 'Its latest signed proposal.' }) proposalId:
    number | null;

  @ResponseField(3500_00, {
    nullable: true,
    description: 'Agreed in that proposal, for each hire.',
  })
  feeCents: number | null;

  @ResponseField(['Solar sales', 'HubSpot']) skills: string[];
  @ResponseField(2, { nullable: true }) minYearsExperience: number | null;
  @ResponseField('solar-consultant-geelong-vic-42', { nullable: true }) slug: string | null;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description:
      'It is on the site while this is set, it is active, `closesOn` has not passed and it has no `advertProblem`.',
  })
  publishedAt: Date | null;
  @ResponseField('Sell solar to homeowners who have asked for a visit.', { nullable: true })
  advert: string | null;
  @ResponseField(HTML, { nullable: true, description: 'Null for a plain advert.' })
  advertHtml: string | null;
  @ResponseField(COMMISSION, { nullable: true }) commission: string | null;
  @ResponseField(130_000, SALARY) onTargetEarnings: number | null;
  @ResponseField('2027-03-01', { nullable: true, format: 'date', description: CLOSES })
  closesOn: string | null;
  @ResponseField([QuestionDto]) questions: QuestionDto[];
  @ResponseField(false) namesClient: boolean;
  @ResponseField(true) showsSalary: boolean;
  @ResponseField(PROBLEM, {
    nullable: true,
    description: 'Why a published advert is kept off the site.',
  })
  advertProblem: string | null;
  @ResponseField(WARNING, { nullable: true }) advertWarning: string | null;
  @ResponseField(2, { nullable: true }) assignedTo: number | null;
  @ResponseField('Mia Tran', { nullable: true }) assignedToName: string | null;
  @ResponseField(2, {
    nullable: true,
    description: 'Whose work it is: its owner, or else its client’s.',
  })
  responsibleId: number | null;
  @ResponseField('Mia Tran', { nullable: true }) responsibleName: string | null;
  @ResponseField(ProgressDto) progress: ProgressDto;
}

export const toJobRoleDto = (role: JobRole) =>
  present(JobRoleDto, role, {
    clientCompany: toClientContactDto(role.clientCompany),
    responsibleId: role.responsible?.id ?? null,
    responsibleName: role.responsible?.name ?? null,
    advertProblem: reasonHeld(role),
    advertWarning:
      role.publishedAt && !role.namesClient ? warningFor(role, role.clientCompany) : null,
    proposalId: role.agreement?.proposalId ?? null,
    feeCents: role.agreement?.feeCents ?? null,
  });
