import { PickType } from '@nestjs/swagger';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../../platform/http/dto.js';
import { ChoiceField, FlagField, TextListField } from '../../../platform/http/fields.js';
import { CreateCandidateDto, NamedCandidateDto, resumePathOf } from '../candidate.dto.js';
import { areClearlyDifferent } from '../names.js';
import { type Resume, RESUME_STATUSES, type ResumeStatus } from './resume.entity.js';
import { NO_SUGGESTIONS } from './suggestions.js';

const IF_NAME_DIFFERS = ['rename', 'separate', 'refuse'] as const;

export class ConfirmResumeDto extends PickType(CreateCandidateDto, [
  'fullName',
  'email',
  'phone',
  'location',
  'yearsExperience',
  'skills',
]) {
  @TextListField(['White Card'], { optional: true, description: 'They join the skills.' })
  licences?: string[];

  @ChoiceField(IF_NAME_DIFFERS, {
    optional: true,
    description:
      'For an address whose candidate has a clearly different name: `rename` them (the default), add a `separate` candidate without the address, or `refuse` with 409.',
  })
  ifNameDiffers?: (typeof IF_NAME_DIFFERS)[number];
}

export class ChooseResumeDto {
  @FlagField({ optional: true, description: 'True leaves each shortlist with the resume it has.' })
  leavesShortlists?: boolean;
}

class PastJobDto {
  @ResponseField('Solar consultant', { nullable: true }) title: string | null;
  @ResponseField('Sunward Solar', { nullable: true }) employer: string | null;
  @ResponseField('2021-03', { nullable: true, description: 'A month, or only a year.' }) from:
    string | null;
  @ResponseField('2024', { nullable: true, description: 'Null if they still have the job.' }) to:
    string | null;
}

class QuotesDto {
  @ResponseField('4 High St, Geelong 3220', { nullable: true }) location: string | null;
  @ResponseField('Mar 2021 – 2024', { nullable: true }) yearsExperience: string | null;
}

class SuggestionsDto {
  @ResponseField('Sam Okafor', { nullable: true }) fullName: string | null;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('Geelong VIC', { nullable: true }) location: string | null;
  @ResponseField(4, { nullable: true }) yearsExperience: number | null;
  @ResponseField(['Solar sales', 'HubSpot']) skills: string[];
  @ResponseField(['White Card']) licences: string[];
  @ResponseField([PastJobDto]) workHistory: PastJobDto[];
  @ResponseField(QuotesDto, { description: 'The resume’s own words for these two.' })
  quotes: QuotesDto;
}

class NamedRoleDto extends IdDto {
  @ResponseField('Solar Consultant') title: string;
}

export class ResumeDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(3, { nullable: true, description: 'Null until it is confirmed.' }) candidateId:
    number | null;
  @ResponseField('Sam Okafor.pdf') name: string;
  @ResponseField('application/pdf') mediaType: string;
  @ResponseField(48_213, { description: 'In bytes.' }) size: number;
  @ResponseField('/api/admin/resumes/42/file') url: string;

  @ResponseField('read', {
    enum: RESUME_STATUSES,
    description: 'Only one that is `read` is searchable.',
  })
  status: ResumeStatus;

  @ResponseField('The file has a password.', { nullable: true }) problem: string | null;
  @ResponseField(SuggestionsDto, { nullable: true }) suggestions: SuggestionsDto | null;

  @ResponseField(NamedCandidateDto, {
    nullable: true,
    description: 'Who has the suggested address.',
  })
  knownAs: NamedCandidateDto | null;

  @ResponseField(NamedRoleDto, {
    nullable: true,
    description: 'Confirming it adds its person to this role’s pipeline.',
  })
  waitsFor: NamedRoleDto | null;

  @ResponseField(false, { description: 'The suggested name is clearly not that of `knownAs`.' })
  hasOtherName: boolean;

  @ResponseField(['Sunward Solar'], { description: 'The clients who can download it.' })
  sharedWith: string[];
}

export function toResumeDto(resume: Resume) {
  const [held, suggested] = [resume.knownAs?.fullName, resume.suggestions?.fullName];
  return present(ResumeDto, resume, {
    url: resumePathOf(resume.id),
    suggestions: resume.suggestions && { ...NO_SUGGESTIONS, ...resume.suggestions },
    hasOtherName: Boolean(held && suggested && areClearlyDifferent(held, suggested)),
  });
}
