import { DeliveryDto } from '../../core/mail/delivery.js';
import { ContractValuesDto } from '../../core/settings/contract.dto.js';
import { AssignedToField, AssignedToNameField } from '../../core/staff/assignee.js';
import { EXAMPLE_TIME, IdDto, ResponseField, SuccessDto } from '../../platform/http/dto.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { ProposalDocumentDto } from './document/proposal-document.js';
import { SEAL_STATUSES, type SealStatus } from './entities/proposal-seal.entity.js';
import { PROPOSAL_STATUSES, type ProposalStatus } from './entities/proposal.entity.js';

const DOLLARS = { decimal: true, description: 'In dollars for each hire, GST inclusive.' };
const TOKEN = '5f0c1d9a7be34c6d8a21f4e0b97c3d5a6e18b2c4';

class ProposalBasicsDto extends IdDto {
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('Jo Citizen', { nullable: true }) contactPerson: string | null;
  @ResponseField('jo@example.com', { nullable: true }) contactEmail: string | null;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(3500, DOLLARS) investmentAmount: number;
  @ResponseField('sent', { enum: PROPOSAL_STATUSES }) status: ProposalStatus;
  @ResponseField(1) version: number;
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sentAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) expiresAt: Date | null;
  @ResponseField('Jo Citizen', { nullable: true }) signerName: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) signedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) declinedAt: Date | null;

  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When the client asked for a new one.',
  })
  renewalRequestedAt: Date | null;

  @ResponseField('sealed', {
    enum: SEAL_STATUSES,
    optional: true,
    description: "The signed PDF's state. Only once signed, and left out of lists.",
  })
  sealStatus?: SealStatus;
}

/** What the holder of a link is shown. */
export class PublicProposalDto extends ProposalBasicsDto {
  @ResponseField(ProposalDocumentDto) document: ProposalDocumentDto;
}

export class TrackingSummaryDto {
  @ResponseField(2, { description: 'Approximate: mail programs block or prefetch images.' })
  emailOpens: number;
  @ResponseField(3) proposalViews: number;
  @ResponseField(2, { description: 'Views in which a person scrolled or interacted.' })
  confirmedViews: number;
  @ResponseField(190, { description: 'In confirmed views.' }) readingSeconds: number;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) lastActivity: Date | null;
}

export class TrackingDto {
  @ResponseField(TrackingSummaryDto) summary: TrackingSummaryDto;
}

export class SignatureDto {
  @ResponseField(1) versionNumber: number;
  @ResponseField('Jo Citizen') signerName: string;
  @ResponseField(EXAMPLE_TIME) signedAt: Date;
  @ResponseField('By typing my name…') agreedTo: string;
  @ResponseField(['jo@example.com']) linkSentTo: string[];
  @ResponseField('203.0.113.7', { nullable: true }) ipAddress: string | null;
  @ResponseField('Mozilla/5.0', { nullable: true }) userAgent: string | null;
  @ResponseField('Mia Tran', {
    nullable: true,
    description: 'Staff signed in on the signing browser.',
  })
  staffPresent: string | null;
  @ResponseField('9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08')
  documentSha256: string;
}

export class LapsedVersionDto {
  @ResponseField(1) version: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(4250, DOLLARS) investmentAmount: number;
}

const WARNING = {
  optional: true,
  description: "While it is unsigned and gives example details for the agency's own.",
};

/** What staff are shown. */
export class ProposalDto extends ProposalBasicsDto {
  @PassagesField() passages?: SearchPassageDto[];
  @ResponseField(TOKEN) token: string;
  @ResponseField(`https://example.com/proposal/${TOKEN}`) publicUrl: string;
  @ResponseField(3, { nullable: true }) clientCompanyId: number | null;
  @ResponseField(12, { nullable: true }) leadId: number | null;
  @ResponseField(7, { nullable: true }) jobRoleId: number | null;
  @ResponseField(true) sendsReminders: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) nextReminderAt: Date | null;
  @ResponseField('We have filled the role.', { nullable: true }) declineReason: string | null;
  @ResponseField('Agreed on the phone.', { nullable: true }) notes: string | null;
  @ResponseField('jo@example.com', { nullable: true }) sentTo: string | null;
  @ResponseField('jo@example.com', { nullable: true }) remindersGoTo: string | null;
  @ResponseField('Mia Tran') createdBy: string;
  @ResponseField('Mia Tran', { nullable: true }) updatedBy: string | null;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) archivedAt: Date | null;
  @ResponseField(TrackingSummaryDto) tracking: TrackingSummaryDto;

  @ResponseField(DeliveryDto, {
    nullable: true,
    description: 'The latest email of its link to `sentTo`.',
  })
  mail: DeliveryDto | null;

  @ResponseField(DeliveryDto, { nullable: true, description: 'The latest reminder.' })
  reminder: DeliveryDto | null;

  @ResponseField(false, {
    description: 'Mail did not reach `remindersGoTo`, so no reminder is planned.',
  })
  isUnreachable: boolean;

  @ResponseField(ProposalDocumentDto, { optional: true, description: 'Left out of lists.' })
  document?: ProposalDocumentDto;

  @ResponseField(ContractValuesDto, {
    optional: true,
    description: 'Those of `document`, read from its terms if it froze none. Left out of lists.',
  })
  values?: ContractValuesDto;

  @ResponseField(LapsedVersionDto, {
    optional: true,
    description: 'What the client still sees, if it was edited after it expired or was declined.',
  })
  lapsedVersion?: LapsedVersionDto;

  @ResponseField('This proposal gives the example address for Firstday Hiring.', WARNING)
  warning?: string;

  @ResponseField(SignatureDto, { optional: true, description: 'Once signed. Left out of lists.' })
  signature?: SignatureDto;

  @ResponseField('The sealing certificate expired.', {
    optional: true,
    description: 'While sealing is delayed.',
  })
  sealError?: string;
  @AssignedToField('Its client’s owner, or its lead’s until it has a client.') assignedTo:
    number | null;
  @AssignedToNameField() assignedToName: string | null;
}

export class ProposalCountDto {
  @ResponseField('sent', { enum: PROPOSAL_STATUSES }) status: ProposalStatus;
  @ResponseField(4) count: number;
}

export class CreatedProposalDto {
  @ResponseField(ProposalDto) proposal: ProposalDto;
}

export class SentProposalDto extends SuccessDto {
  @ResponseField('queued', {
    enum: ['queued', 'held'],
    description: '`held`: no mail server is set, so pass on `proposal.publicUrl` yourself.',
  })
  delivery: 'queued' | 'held';

  @ResponseField('This proposal gives the example address for Firstday Hiring.', WARNING)
  warning?: string;

  @ResponseField(ProposalDto) proposal: ProposalDto;
}

export class ProposalVersionDto {
  @ResponseField(2) versionNumber: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(3500, DOLLARS) investmentAmount: number;
  @ResponseField('sent', { enum: ['draft', 'sent', 'signed'] }) status: 'draft' | 'sent' | 'signed';
  @ResponseField('Fee changed from $4,000 to $3,500.', { nullable: true }) changes: string | null;
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('Mia Tran', { optional: true, description: 'For staff only.' }) createdBy?: string;
}
