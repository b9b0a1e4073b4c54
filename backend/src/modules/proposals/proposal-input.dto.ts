import {
  ChoiceField,
  EditOf,
  EmailField,
  FlagField,
  IdField,
  NotesField,
  NumberField,
  TextField,
} from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';
import { toDollars } from '../../shared/money.js';
import { PROPOSAL_STATUSES, type ProposalStatus } from './entities/proposal.entity.js';

class ProposalFields {
  @TextField('Sunward Solar', { optional: true, description: "By default the client's name." })
  clientName?: string;

  @TextField('Jo Citizen', { nullable: true }) contactPerson?: string | null;
  @EmailField('jo@example.com', { nullable: true }) contactEmail?: string | null;
  @TextField('Solar Consultant', { optional: true }) roleTitle?: string;

  @NumberField(3500, {
    optional: true,
    dollars: true,
    min: toDollars(LIMITS.feeMinCents),
    max: toDollars(LIMITS.feeMaxCents),
    description: 'In dollars for each hire, GST inclusive, with at most two decimals.',
  })
  investmentAmount?: number;

  @NotesField() notes?: string | null;

  @IdField({
    nullable: true,
    description: "The client's role that it is for. With none, signing opens one.",
  })
  jobRoleId?: number | null;

  @FlagField({
    optional: true,
    description: 'Remind the client 3 days after sending and 3 before expiry.',
  })
  sendsReminders?: boolean;
}

export class CreateProposalDto extends ProposalFields {
  @IdField({ nullable: true, description: 'Fields left out are filled from this client.' })
  clientCompanyId?: number | null;

  @IdField({
    nullable: true,
    description: 'With no client, fields left out are filled from this lead. Signing converts it.',
  })
  leadId?: number | null;

  @ChoiceField(['draft', 'sent'], { optional: true }) status?: 'draft' | 'sent';
}

export class UpdateProposalDto extends EditOf(ProposalFields) {
  @ChoiceField(PROPOSAL_STATUSES, { optional: true, description: 'May go from draft to sent.' })
  status?: ProposalStatus;
}

export class SendProposalDto {
  @EmailField('jo@example.com', {
    nullable: true,
    description: 'By default `contactEmail`, which this never changes.',
  })
  to?: string | null;
}

export class DeclineProposalDto {
  @TextField('We have filled the role.', { long: true, message: 'Please tell us why' })
  reason: string;
}

export class ReadingDto {
  @NumberField(15, { min: 0, max: 600, description: 'Spent reading since the last report.' })
  seconds: number;
}

export class SignProposalDto {
  @TextField('Jo Citizen', { message: 'Enter your full name to sign' }) signerName: string;

  @NumberField(1, {
    min: 1,
    max: LIMITS.integerMax,
    optional: true,
    description: 'The version that was read. If it is no longer current, the response is 409.',
  })
  version?: number;
}
