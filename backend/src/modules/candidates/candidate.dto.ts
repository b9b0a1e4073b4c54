import { Transform } from 'class-transformer';
import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { TagsField, TagsResponseField } from '../../core/tags/tag.dto.js';
import { EXAMPLE_TIME, IdDto, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  EmailField,
  NotesField,
  NumberField,
  SalaryField,
  TextField,
  TextListField,
  UrlField,
} from '../../platform/http/fields.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { type Candidate, CANDIDATE_STATUSES, type CandidateStatus } from './candidate.entity.js';

export const resumePathOf = (resumeId: number) => `/api/admin/resumes/${resumeId}/file`;

/** An edit sends the whole record back, and a stored file's path is no new link. */
const isStoredFile = (value: unknown) => /^\/api\/admin\/resumes\/\d+\/file$/.test(String(value));

export class CreateCandidateDto {
  @TextField('Sam Okafor') fullName: string;
  @EmailField('sam@example.com', { nullable: true }) email?: string | null;
  @TextField('0491 570 157', { nullable: true }) phone?: string | null;
  @TextField('Brisbane, QLD', { nullable: true }) location?: string | null;
  @TextField('Residential solar sales.', { long: true, nullable: true }) experience?: string | null;
  @NumberField(4, { min: 0, max: 80, nullable: true }) yearsExperience?: number | null;
  @TextListField(['Solar sales', 'HubSpot'], { optional: true }) skills?: string[];
  @SalaryField(75_000) currentSalary?: number | null;
  @SalaryField(85_000) expectedSalary?: number | null;
  @TextField('4 weeks', { nullable: true }) noticePeriod?: string | null;
  @Transform(({ value }) =>
    typeof value === 'string' && isStoredFile(value) ? undefined : (value as unknown),
  )
  @UrlField('https://example.com/sam.pdf', { nullable: true })
  resumeUrl?: string | null;
  @ChoiceField(CANDIDATE_STATUSES, { optional: true }) status?: CandidateStatus;
  @NotesField() notes?: string | null;
  @TagsField() tags?: string[];
}

export class UpdateCandidateDto extends EditOf(CreateCandidateDto) {}

const SALARY = { nullable: true, description: 'Whole dollars a year.' };

export class NamedCandidateDto extends IdDto {
  @ResponseField('Sam Okafor') fullName: string;
}

export class CandidateDto extends RecordDto {
  @PassagesField() passages?: SearchPassageDto[];
  @TagsResponseField() tags: string[];
  @ResponseField('Sam Okafor') fullName: string;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('Brisbane, QLD', { nullable: true }) location: string | null;
  @ResponseField('Residential solar sales.', { nullable: true }) experience: string | null;
  @ResponseField(4, { nullable: true }) yearsExperience: number | null;
  @ResponseField(['Solar sales', 'HubSpot']) skills: string[];
  @ResponseField(75_000, SALARY) currentSalary: number | null;
  @ResponseField(85_000, SALARY) expectedSalary: number | null;
  @ResponseField('4 weeks', { nullable: true }) noticePeriod: string | null;
  @ResponseField('https://example.com/sam.pdf', {
    nullable: true,
    description: 'An outside link, or the stored file’s path.',
  })
  resumeUrl: string | null;
  @ResponseField(7, { nullable: true, description: 'Their main stored resume.' }) resumeId:
    number | null;
  @ResponseField('available', { enum: CANDIDATE_STATUSES }) status: CandidateStatus;
  @ResponseField('Two weeks’ notice.', { nullable: true }) notes: string | null;
  @ResponseField('Two weeks’ notice.', { nullable: true }) lastNote: string | null;
  @ResponseField(true) hasConsentedToMarketing: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) consentedAt: Date | null;
  @ResponseField('Application form', { nullable: true }) consentSource: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) unsubscribedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When they agreed to be kept for other roles. It is not consent to marketing.',
  })
  keepAgreedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'When they took that back.' })
  keepRevokedAt: Date | null;
  @AssignedToField('The owner of the latest open role that they are in the running for.')
  assignedTo: number | null;
  @AssignedToNameField() assignedToName: string | null;
}

export const toCandidateDto = (candidate: Candidate) =>
  present(CandidateDto, {
    ...candidate,
    ...assignment(candidate),
    resumeUrl: candidate.resumeId ? resumePathOf(candidate.resumeId) : candidate.resumeUrl,
    lastNote: candidate.notes,
    hasConsentedToMarketing: candidate.consentedAt !== null && candidate.unsubscribedAt === null,
  });
