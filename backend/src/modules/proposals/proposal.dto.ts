import { DeliveryDto } from '../../core/records/delivery.js';
import { EXAMPLE_TIME, IdDto, Shown, SuccessDto } from '../../platform/http/dto.js';
import { ProposalDocumentDto } from './document/proposal-document.js';
import { SEAL_STATUSES, type SealStatus } from './entities/proposal-seal.entity.js';
import { PROPOSAL_STATUSES, type ProposalStatus } from './entities/proposal.entity.js';

const DOLLARS = { decimal: true, description: 'In dollars for each hire, GST inclusive.' };
const TOKEN = '5f0c1d9a7be34c6d8a21f4e0b97c3d5a6e18b2c4';

class ProposalBasicsDto extends IdDto {
  @Shown('Sunward Solar') clientName: string;
  @Shown('Jo Citizen', { nullable: true }) contactPerson: string | null;
  @Shown('jo@example.com', { nullable: true }) contactEmail: string | null;
  @Shown('Solar Consultant') roleTitle: string;
  @Shown(3500, DOLLARS) investmentAmount: number;
  @Shown('sent', { enum: PROPOSAL_STATUSES }) status: ProposalStatus;
  @Shown(1) version: number;
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown(EXAMPLE_TIME, { nullable: true }) sentAt: Date | null;
  @Shown(EXAMPLE_TIME, { nullable: true }) expiresAt: Date | null;
  @Shown('Jo Citizen', { nullable: true }) signerName: string | null;
  @Shown(EXAMPLE_TIME, { nullable: true }) signedAt: Date | null;
  @Shown(EXAMPLE_TIME, { nullable: true }) declinedAt: Date | null;

  @Shown(EXAMPLE_TIME, { nullable: true, description: 'When the client asked for a new one.' })
  renewalRequestedAt: Date | null;

  @Shown('sealed', {
    enum: SEAL_STATUSES,
    optional: true,
    description: "The signed PDF's state. Only once signed, and left out of lists.",
  })
  sealStatus?: SealStatus;
}

/** What the holder of a link is shown. */
export class PublicProposalDto extends ProposalBasicsDto {
  @Shown(ProposalDocumentDto) document: ProposalDocumentDto;
}

export class TrackingSummaryDto {
  @Shown(2, { description: 'Approximate: mail programs block or prefetch images.' })
  emailOpens: number;
  @Shown(3) proposalViews: number;
  @Shown(2, { description: 'Views in which a person scrolled or interacted.' })
  confirmedViews: number;
  @Shown(190, { description: 'In confirmed views.' }) readingSeconds: number;
  @Shown(EXAMPLE_TIME, { nullable: true }) lastActivity: Date | null;
}

export class TrackingDto {
  @Shown(TrackingSummaryDto) summary: TrackingSummaryDto;
}

export class SignatureDto {
  @Shown(1) versionNumber: number;
  @Shown('Jo Citizen') signerName: string;
  @Shown(EXAMPLE_TIME) signedAt: Date;
  @Shown('By typing my name…') agreedTo: string;
  @Shown(['jo@example.com']) linkSentTo: string[];
  @Shown('203.0.113.7', { nullable: true }) ipAddress: string | null;
  @Shown('Mozilla/5.0', { nullable: true }) userAgent: string | null;
  @Shown('Mia Tran', { nullable: true, description: 'Staff signed in on the signing browser.' })
  staffPresent: string | null;
  @Shown('9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08') documentSha256: string;
}

export class LapsedVersionDto {
  @Shown(1) version: number;
  @Shown('Solar Consultant') roleTitle: string;
  @Shown(4250, DOLLARS) investmentAmount: number;
}

const WARNING = {
  optional: true,
  description: "While it is unsigned and gives example details for the agency's own.",
};

/** What staff are shown. */
export class ProposalDto extends ProposalBasicsDto {
  @Shown(TOKEN) token: string;
  @Shown(`https://example.com/proposal/${TOKEN}`) publicUrl: string;
  @Shown(3, { nullable: true }) clientCompanyId: number | null;
  @Shown(12, { nullable: true }) leadId: number | null;
  @Shown(7, { nullable: true }) jobRoleId: number | null;
  @Shown(true) sendsReminders: boolean;
  @Shown(EXAMPLE_TIME, { nullable: true }) nextReminderAt: Date | null;
  @Shown('We have filled the role.', { nullable: true }) declineReason: string | null;
  @Shown('Agreed on the phone.', { nullable: true }) notes: string | null;
  @Shown('jo@example.com', { nullable: true }) sentTo: string | null;
  @Shown('jo@example.com', { nullable: true }) remindersGoTo: string | null;
  @Shown('Mia Tran') createdBy: string;
  @Shown('Mia Tran', { nullable: true }) updatedBy: string | null;
  @Shown(EXAMPLE_TIME) updatedAt: Date;
  @Shown(EXAMPLE_TIME, { nullable: true }) archivedAt: Date | null;
  @Shown(TrackingSummaryDto) tracking: TrackingSummaryDto;

  @Shown(DeliveryDto, { nullable: true, description: 'The latest email of its link to `sentTo`.' })
  mail: DeliveryDto | null;

  @Shown(DeliveryDto, { nullable: true, description: 'The latest reminder.' })
  reminder: DeliveryDto | null;

  @Shown(false, { description: 'Mail did not reach `remindersGoTo`, so no reminder is planned.' })
  isUnreachable: boolean;

  @Shown(ProposalDocumentDto, { optional: true, description: 'Left out of lists.' })
  document?: ProposalDocumentDto;

  @Shown(LapsedVersionDto, {
    optional: true,
    description: 'What the client still sees, if it was edited after it expired or was declined.',
  })
  lapsedVersion?: LapsedVersionDto;

  @Shown('This proposal gives the example address for Firstday Hiring.', WARNING) warning?: string;

  @Shown(SignatureDto, { optional: true, description: 'Once signed. Left out of lists.' })
  signature?: SignatureDto;

  @Shown('The sealing certificate expired.', {
    optional: true,
    description: 'While sealing is delayed.',
  })
  sealError?: string;
}

export class ProposalCountDto {
  @Shown('sent', { enum: PROPOSAL_STATUSES }) status: ProposalStatus;
  @Shown(4) count: number;
}

export class CreatedProposalDto {
  @Shown(ProposalDto) proposal: ProposalDto;
}

export class SentProposalDto extends SuccessDto {
  @Shown('queued', {
    enum: ['queued', 'held'],
    description: '`held`: no mail server is set, so pass on `proposal.publicUrl` yourself.',
  })
  delivery: 'queued' | 'held';

  @Shown('This proposal gives the example address for Firstday Hiring.', WARNING) warning?: string;

  @Shown(ProposalDto) proposal: ProposalDto;
}

export class ProposalVersionDto {
  @Shown(2) versionNumber: number;
  @Shown('Solar Consultant') roleTitle: string;
  @Shown(3500, DOLLARS) investmentAmount: number;
  @Shown('sent', { enum: ['draft', 'sent', 'signed'] }) status: 'draft' | 'sent' | 'signed';
  @Shown('Fee changed from $4,000 to $3,500.', { nullable: true }) changes: string | null;
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown('Mia Tran', { optional: true, description: 'For staff only.' }) createdBy?: string;
}
