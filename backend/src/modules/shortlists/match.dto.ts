import { IntersectionType } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { EXAMPLE_TIME, IdDto, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  IdField,
  IdListField,
  NumberField,
  TextField,
} from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';
import {
  MATCH_STATUSES,
  type MatchStatus,
  type Rejection,
  REJECTIONS,
} from '../../shared/shortlists.js';
import { CandidateDto, resumePathOf, toCandidateDto } from '../candidates/candidate.dto.js';
import { PortalLinkDto } from '../clients/contacts/contact.dto.js';
import { hasEnded } from '../jobs/role-rules.js';
import { ScoreDto, ScoreReasonsDto } from '../scores/score.dto.js';
import { type Match, resumeOf } from './match.entity.js';
import { OfferDto } from './offer.dto.js';
import { type PlacedElsewhereDto, PlacedElsewhereField } from './placed-elsewhere.js';

const ScoreField = () =>
  NumberField(90, {
    min: 0,
    max: 100,
    nullable: true,
    description: 'Staff’s own score. Null goes back to the computed one.',
  });

export class CreateMatchDto {
  @IdField({ message: 'Choose a candidate' }) candidateId: number;
  @IdField({ message: 'Choose a role' }) jobRoleId: number;
  @ScoreField() scoreOverride?: number | null;

  @IdField({
    optional: true,
    description:
      'The client gets this application’s resume. Left out, they get that of the latest application for the role, or else the candidate’s main one.',
  })
  applicationId?: number;
}

class MatchEdit {
  @ChoiceField(MATCH_STATUSES) status: MatchStatus;
  @ScoreField() scoreOverride: number | null;

  @IdField({
    nullable: true,
    description: 'Which of the candidate’s files the client gets. Null is their outside link.',
  })
  resumeId: number | null;
}

export class UpdateMatchDto extends EditOf(MatchEdit) {}

export class RankingQueryDto {
  @Type(() => Number)
  @NumberField(20, { min: 1, max: 200, optional: true, description: '20 by default.' })
  limit?: number;

  @ChoiceField(['all', 'pool'], {
    optional: true,
    description: '`pool` leaves out everyone in the role’s pipeline. `all` by default.',
  })
  among?: 'all' | 'pool';
}

export class ShareDto {
  @TextField('Sam can start on Monday.', {
    long: true,
    nullable: true,
    description: 'Goes in the mail.',
  })
  message?: string | null;

  @IdListField(LIMITS.namedPeople, {
    optional: true,
    description: 'Only these. By default all that are unshared.',
  })
  matchIds?: number[];
}

export class RejectionDto {
  @ChoiceField(REJECTIONS, { optional: true, description: 'Why, with a rejection.' })
  reason?: Rejection;

  @TextField('Too little time in the field.', { long: true, nullable: true })
  comment?: string | null;
}

export class SeenNotesDto {
  @IdField({
    optional: true,
    description: 'The last note that was read. Any after it still waits.',
  })
  seenNoteId?: number;
}

export class ReplyDto extends SeenNotesDto {
  @TextField('Yes, for two years.', { long: true, message: 'Write a reply first' }) content: string;
}

class SentLinkDto extends PortalLinkDto {
  @ResponseField('jo@example.com') email: string;
}

export class SharedDto {
  @ResponseField(3, {
    description: 'How many were new to the client. With none, nothing is mailed.',
  })
  count: number;
  @ResponseField([SentLinkDto]) links: SentLinkDto[];
}

export class RankedCandidateDto extends ScoreDto {
  @ResponseField(CandidateDto) candidate: CandidateDto;
}

export class MatchNoteDto extends IdDto {
  @ResponseField('Ask about battery sales.') content: string;
  @ResponseField('Jo Citizen') author: string;
  @ResponseField(EXAMPLE_TIME) timestamp: string;
  @ResponseField(false) isFromAgency: boolean;
}

export class MatchScoreDto extends ScoreReasonsDto {
  @ResponseField(87, { description: 'Out of 100. A client is shown no default or estimate.' })
  matchScore: number;
  @ResponseField('computed', { enum: ['computed', 'staff', 'default'] }) scoreSource:
    'computed' | 'staff' | 'default';
  @ResponseField(87, { nullable: true }) computedScore: number | null;
}

class EntryDto extends RecordDto {
  @ResponseField(3) candidateId: number;
  @ResponseField(CandidateDto) candidate: CandidateDto;
  @ResponseField(5) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('matched', { enum: MATCH_STATUSES }) status: MatchStatus;
  @ResponseField(90, { nullable: true }) scoreOverride: number | null;
  @ResponseField(7, { nullable: true, description: 'The stored file that the client gets.' })
  resumeId: number | null;
  @ResponseField('/api/admin/resumes/7/file', {
    nullable: true,
    description: 'That file’s path, or the outside link that the client gets.',
  })
  resumeUrl: string | null;
  @ResponseField(EXAMPLE_TIME) assignedAt: Date;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sharedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) viewedAt: Date | null;
  @ResponseField(false, { description: 'Hired, with no placement yet.' }) awaitsStartDate: boolean;
  @ResponseField(false, { description: 'If so, they cannot leave the shortlist.' })
  hasStartDate: boolean;
  @PlacedElsewhereField() placedElsewhere: PlacedElsewhereDto | null;
  @ResponseField(true, { description: 'False while the role is filled or closed.' })
  isRoleHiring: boolean;
  @ResponseField([MatchNoteDto], { description: 'Between the client and staff.' })
  notes: MatchNoteDto[];
  @ResponseField(EXAMPLE_TIME, { nullable: true }) awaitsReplySince: Date | null;
  @ResponseField('ready', { enum: ['awaits_consent', 'ready'], nullable: true })
  presentation: Match['presentation'];
  @ResponseField(false, { description: 'With no presentation, the client reads their record.' })
  showsRecord: boolean;
  @ResponseField(true, { description: 'If not, the client gets no resume.' })
  includesResume: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'While set, they may book a time.' })
  invitedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) askedForTimesAt: Date | null;
  @ResponseField('Pay is too far apart', { nullable: true, description: 'The client’s.' })
  rejectionReason: string | null;
  @ResponseField(OfferDto, { nullable: true, description: 'The latest.' }) offer: OfferDto | null;
}

export class MatchDto extends IntersectionType(EntryDto, MatchScoreDto) {}

function resumeFields(match: Match) {
  const { resumeId, resumeUrl } = resumeOf(match);
  return { resumeId, resumeUrl: resumeId ? resumePathOf(resumeId) : resumeUrl };
}

export const toMatchDto = (match: Match & MatchScoreDto): MatchDto => ({
  ...present(EntryDto, {
    ...match,
    ...resumeFields(match),
    candidate: toCandidateDto(match.candidate),
    roleTitle: match.jobRole.title,
    clientName: match.jobRole.clientCompany.companyName,
    assignedAt: match.createdAt,
    isRoleHiring: !hasEnded(match.jobRole.status),
  }),
  ...present(MatchScoreDto, match),
});
