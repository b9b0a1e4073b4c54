import { PickType } from '@nestjs/swagger';
import { CreateCandidateDto, resumePathOf } from '../candidates/candidate.dto.js';
import { EXAMPLE_TIME, IdDto, present, Shown } from '../common/dto.js';
import { FlagField } from '../common/fields.js';
import { type Resume, RESUME_STATUSES, type ResumeStatus } from './resume.entity.js';

export class ConfirmResumeDto extends PickType(CreateCandidateDto, [
  'fullName',
  'email',
  'phone',
  'location',
  'yearsExperience',
  'skills',
]) {}

export class ChooseResumeDto {
  @FlagField({ optional: true, description: 'True leaves each shortlist with the resume it has.' })
  leavesShortlists?: boolean;
}

class SuggestionsDto {
  @Shown('Sam Okafor', { nullable: true }) fullName: string | null;
  @Shown('sam@example.com', { nullable: true }) email: string | null;
  @Shown('0491 570 157', { nullable: true }) phone: string | null;
  @Shown(['Solar sales', 'HubSpot']) skills: string[];
}

class NamedCandidateDto extends IdDto {
  @Shown('Sam Okafor') fullName: string;
}

export class ResumeDto extends IdDto {
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown(3, { nullable: true, description: 'Null until it is confirmed.' }) candidateId:
    number | null;
  @Shown('Sam Okafor.pdf') name: string;
  @Shown('application/pdf') mediaType: string;
  @Shown(48_213, { description: 'In bytes.' }) size: number;
  @Shown('/api/admin/resumes/42/file') url: string;

  @Shown('read', { enum: RESUME_STATUSES, description: 'Only one that is `read` is searchable.' })
  status: ResumeStatus;

  @Shown('The file has a password.', { nullable: true }) problem: string | null;
  @Shown(SuggestionsDto, { nullable: true }) suggestions: SuggestionsDto | null;

  @Shown(NamedCandidateDto, { nullable: true, description: 'Who has the suggested address.' })
  knownAs: NamedCandidateDto | null;

  @Shown(['Sunward Solar'], { description: 'The clients who can download it.' })
  sharedWith: string[];
}

export const toResumeDto = (resume: Resume) =>
  present(ResumeDto, { ...resume, url: resumePathOf(resume.id) });
