/** All that a client can learn. A field that is not declared here never leaves the server. */
import { ClientInvoiceDto } from '../../modules/placements/invoices/invoice.dto.js';
import { HireDto } from '../../modules/placements/placement.dto.js';
import { InterviewTimesDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { MatchNoteDto } from '../../modules/shortlists/match.dto.js';
import { EXAMPLE_TIME, IdDto, Shown } from '../../platform/http/dto.js';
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
  @Shown('Sam Okafor') name: string;
  @Shown('sam@example.com', { nullable: true }) email: string | null;
  @Shown('0491 570 157', { nullable: true }) phone: string | null;
  @Shown('Geelong, VIC', { nullable: true }) location: string | null;
  @Shown('Residential solar sales.', { nullable: true }) experienceSummary: string | null;
  @Shown(4, { nullable: true }) yearsExperience: number | null;
  @Shown(['Solar sales', 'HubSpot']) skills: string[];
  @Shown('/api/portal/matches/42/resume', { nullable: true }) resumeUrl: string | null;
}

export class PortalMatchDto extends IdDto {
  @Shown(87) matchScore: number;
  @Shown('matched', { enum: MATCH_STATUSES }) status: MatchStatus;
  @Shown(EXAMPLE_TIME, { description: 'When it was shared.' }) assignedAt: Date;
  @Shown(false) isViewed: boolean;
  @Shown(false, { description: 'They have taken another job.' }) isPlacedElsewhere: boolean;
  @Shown(PortalCandidateDto) candidate: PortalCandidateDto;
  @Shown([MatchNoteDto]) notes: MatchNoteDto[];
  @Shown(InterviewTimesDto, { nullable: true, description: 'The latest that is not cancelled.' })
  interview: InterviewTimesDto | null;
}

export class PortalRoleDto extends IdDto {
  @Shown('Solar Consultant') title: string;
  @Shown('Geelong, VIC') location: string;
  @Shown('In-home consultations.', { nullable: true }) description: string | null;
  @Shown(70_000, { nullable: true }) salaryMin: number | null;
  @Shown(90_000, { nullable: true }) salaryMax: number | null;
  @Shown(1) places: number;
  @Shown('active', { enum: ['active', 'paused', 'filled'] }) status: 'active' | 'paused' | 'filled';
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown([PortalMatchDto], { description: 'Best first.' }) matches: PortalMatchDto[];
  @Shown([HireDto], { description: 'Without those who withdrew.' }) hires: HireDto[];
}

class PortalStatsDto {
  @Shown(3) totalRoles: number;
  @Shown(12) candidatesViewed: number;
  @Shown(4) interviewsBooked: number;
  @Shown(1) hiresMade: number;
  @Shown(5, { description: 'Shared in the last 7 days.' }) newCandidatesThisWeek: number;
}

export class PortalAgreementDto extends IdDto {
  @Shown('Solar Consultant') roleTitle: string;
  @Shown(3500_00) feeCents: number;
  @Shown('Jo Citizen', { nullable: true }) signerName: string | null;
  @Shown(EXAMPLE_TIME, { nullable: true }) signedAt: Date | null;
}

export class PortalDto {
  @Shown('Sunward Solar') companyName: string;
  @Shown('Jo Citizen') contactName: string;
  @Shown(PortalStatsDto) stats: PortalStatsDto;
  @Shown([PortalRoleDto]) roles: PortalRoleDto[];
  @Shown([PortalAgreementDto]) agreements: PortalAgreementDto[];
  @Shown([ClientInvoiceDto], { description: 'Newest first.' }) invoices: ClientInvoiceDto[];
  @Shown(['2027-01-26'], {
    description: 'The agency’s holidays and closed days in the year ahead.',
  })
  daysOff: string[];
}
