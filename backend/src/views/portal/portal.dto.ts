/** All that a client can learn. A field that is not declared here never leaves the server. */
import { ClientInvoiceDto } from '../../modules/invoices/invoice.dto.js';
import { HireDto } from '../../modules/placements/placement.dto.js';
import { InterviewTimesDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { MatchNoteDto } from '../../modules/shortlists/match.dto.js';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, TextField } from '../../platform/http/fields.js';
import { MATCH_STATUSES, type MatchStatus } from '../../shared/shortlists.js';

export class PortalSignInDto {
  @TextField('kV3xQ9', { description: 'From the mailed link.' }) token: string;
}

export class PortalRoleStatusDto {
  @ChoiceField(['active', 'paused']) status: 'active' | 'paused';
}

export class PortalMatchStatusDto {
  @ChoiceField(MATCH_STATUSES) status: MatchStatus;
}

export class PortalNoteDto {
  @TextField('Ask about battery sales.', { long: true, message: 'Write a note first' })
  content: string;
}

export class HelpRequestDto {
  @TextField('Can we add a second place?', { long: true, message: 'Tell us what you need' })
  message: string;
}

export class PortalCandidateDto extends IdDto {
  @ResponseField('Sam Okafor') name: string;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('Geelong, VIC', { nullable: true }) location: string | null;
  @ResponseField('Residential solar sales.', { nullable: true }) experienceSummary: string | null;
  @ResponseField(4, { nullable: true }) yearsExperience: number | null;
  @ResponseField(['Solar sales', 'HubSpot']) skills: string[];
  @ResponseField('/api/portal/matches/42/resume', { nullable: true }) resumeUrl: string | null;
}

export class PortalMatchDto extends IdDto {
  @ResponseField(87, { nullable: true, description: 'Null with too little to score on.' })
  matchScore: number | null;
  @ResponseField('matched', { enum: MATCH_STATUSES }) status: MatchStatus;
  @ResponseField(EXAMPLE_TIME, { description: 'When it was shared.' }) assignedAt: Date;
  @ResponseField(false) isViewed: boolean;
  @ResponseField(false, { description: 'They have taken another job.' }) isPlacedElsewhere: boolean;
  @ResponseField(PortalCandidateDto) candidate: PortalCandidateDto;
  @ResponseField([MatchNoteDto]) notes: MatchNoteDto[];
  @ResponseField(InterviewTimesDto, {
    nullable: true,
    description: 'The latest that is not cancelled.',
  })
  interview: InterviewTimesDto | null;
}

export class PortalRoleDto extends IdDto {
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Geelong, VIC') location: string;
  @ResponseField('In-home consultations.', { nullable: true }) description: string | null;
  @ResponseField(70_000, { nullable: true }) salaryMin: number | null;
  @ResponseField(90_000, { nullable: true }) salaryMax: number | null;
  @ResponseField(1) places: number;
  @ResponseField('active', { enum: ['active', 'paused', 'filled'] }) status:
    'active' | 'paused' | 'filled';
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField([PortalMatchDto], { description: 'Best first.' }) matches: PortalMatchDto[];
  @ResponseField([HireDto], { description: 'Without those who withdrew.' }) hires: HireDto[];
}

class PortalStatsDto {
  @ResponseField(3) totalRoles: number;
  @ResponseField(12) candidatesViewed: number;
  @ResponseField(4) interviewsBooked: number;
  @ResponseField(1) hiresMade: number;
  @ResponseField(5, { description: 'Shared in the last 7 days.' }) newCandidatesThisWeek: number;
}

export class PortalAgreementDto extends IdDto {
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(3500_00) feeCents: number;
  @ResponseField('Jo Citizen', { nullable: true }) signerName: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) signedAt: Date | null;
}

export class PortalDto {
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('Jo Citizen') contactName: string;
  @ResponseField(PortalStatsDto) stats: PortalStatsDto;
  @ResponseField([PortalRoleDto]) roles: PortalRoleDto[];
  @ResponseField([PortalAgreementDto]) agreements: PortalAgreementDto[];
  @ResponseField([ClientInvoiceDto], { description: 'Newest first.' }) invoices: ClientInvoiceDto[];
  @ResponseField(['2027-01-26'], {
    description: 'The agency’s holidays and closed days in the year ahead.',
  })
  daysOff: string[];
}
