/** All that a client can learn. A field that is not declared here never leaves the server. */
import { Type } from 'class-transformer';
import { IntersectionType } from '@nestjs/swagger';
import { ClientInvoiceDto } from '../../modules/invoices/invoice.dto.js';
import { HireDto } from '../../modules/placements/placement.dto.js';
import { ShownDto } from '../../modules/presentations/presentation.dto.js';
import { InterviewTimesDto } from '../../modules/shortlists/interviews/interview.dto.js';
import { MatchNoteDto, RejectionDto } from '../../modules/shortlists/match.dto.js';
import { OfferDto } from '../../modules/shortlists/offer.dto.js';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, IdField, NumberField, TextField } from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';
import { MATCH_STATUSES, type MatchStatus } from '../../shared/shortlists.js';
import { ClientCreditNoteDto } from '../pay/pay.dto.js';

export class PortalSignInDto {
  @TextField('kV3xQ9', { description: 'From the mailed link.' }) token: string;
}

export class PortalRoleStatusDto {
  @ChoiceField(['active', 'paused']) status: 'active' | 'paused';
}

export class PortalQueryDto {
  @Type(() => Number)
  @IdField({
    optional: true,
    description: 'The response has only this role, and no agreements or invoices.',
  })
  role?: number;
}

export class PortalPageDto {
  @Type(() => Number)
  @NumberField(20, { min: 0, max: LIMITS.integerMax, optional: true })
  offset?: number;
}

export class PortalMatchStatusDto extends RejectionDto {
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

export class OpenSlotsDto {
  @ResponseField([EXAMPLE_TIME]) slots: Date[];
}

export class PortalMatchDto extends ShownDto {
  @ResponseField(42) id: number;
  @ResponseField('matched', { enum: MATCH_STATUSES }) status: MatchStatus;
  @ResponseField(EXAMPLE_TIME, { description: 'When it was shared.' }) assignedAt: Date;
  @ResponseField(false) isViewed: boolean;
  @ResponseField(false, { description: 'They have taken another job.' }) isPlacedElsewhere: boolean;
  @ResponseField(true, {
    description: 'False once they are out of the running, whatever the reason.',
  })
  isAvailable: boolean;
  @ResponseField(false, { description: 'They have been sent the open times.' }) isInvited: boolean;
  @ResponseField(false, { description: 'None of those suited them.' }) needsMoreTimes: boolean;
  @ResponseField('Pay is too far apart', { nullable: true, description: 'The client’s own.' })
  rejectionReason: string | null;
  @ResponseField(OfferDto, { nullable: true, description: 'The latest.' }) offer: OfferDto | null;
  @ResponseField([MatchNoteDto]) notes: MatchNoteDto[];
  @ResponseField(InterviewTimesDto, {
    nullable: true,
    description: 'The latest that is not cancelled.',
  })
  interview: InterviewTimesDto | null;
}

const ROLE_STATUSES = ['active', 'paused', 'filled'] as const;
export type PortalRoleStatus = (typeof ROLE_STATUSES)[number];

class RoleHeadingDto extends IdDto {
  @ResponseField('Solar Consultant') title: string;
  @ResponseField('Geelong, VIC') location: string;
  @ResponseField('active', { enum: ROLE_STATUSES }) status: PortalRoleStatus;
}

export class PortalRoleLineDto extends RoleHeadingDto {
  @ResponseField(3) presented: number;
}

class SearchProgressDto {
  @ResponseField(30) applied: number;
  @ResponseField(9) screened: number;
  @ResponseField(3) presented: number;
}

export class PortalRoleDto extends RoleHeadingDto {
  @ResponseField('In-home consultations.', { nullable: true }) description: string | null;
  @ResponseField(70_000, { nullable: true }) salaryMin: number | null;
  @ResponseField(90_000, { nullable: true }) salaryMax: number | null;
  @ResponseField(1) places: number;
  @ResponseField(SearchProgressDto) progress: SearchProgressDto;
  @ResponseField(false, { description: 'It is waiting for the client to confirm its brief.' })
  needsBrief: boolean;
  @ResponseField('2027-03-01', { format: 'date', nullable: true, description: 'From the brief.' })
  startsOn: string | null;
  @ResponseField(true, { description: 'The client has marked times that are still to come.' })
  hasOpenTimes: boolean;
  @ResponseField(45, { nullable: true, description: 'The length given in the brief.' })
  interviewMinutes: number | null;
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

export class PortalInvoiceDto extends ClientInvoiceDto {
  @ResponseField([ClientCreditNoteDto]) creditNotes: ClientCreditNoteDto[];
}

export class PortalAgreementDto extends IdDto {
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(3500_00) feeCents: number;
  @ResponseField('Jo Citizen', { nullable: true }) signerName: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) signedAt: Date | null;
}

export class PortalHeadingDto {
  @ResponseField('Sunward Solar') companyName: string;
  @ResponseField('Jo Citizen') contactName: string;
  @ResponseField(PortalStatsDto) stats: PortalStatsDto;
  @ResponseField(['2027-01-26'], {
    description: 'The agency’s holidays and closed days in the year ahead.',
  })
  daysOff: string[];
}

export class PortalHomeDto extends PortalHeadingDto {
  @ResponseField([PortalRoleLineDto], { description: 'Open ones first.' })
  roles: PortalRoleLineDto[];
  @ResponseField(['Appointment Setter'], { description: 'Those that await a proposal.' })
  requestedRoles: string[];
}

export class PortalDocumentsDto {
  @ResponseField([PortalAgreementDto]) agreements: PortalAgreementDto[];
  @ResponseField([PortalInvoiceDto], { description: 'Newest first.' }) invoices: PortalInvoiceDto[];
}

export class PortalDto extends IntersectionType(PortalHeadingDto, PortalDocumentsDto) {
  @ResponseField([PortalRoleDto]) roles: PortalRoleDto[];
}
