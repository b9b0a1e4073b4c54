import { ApiProperty } from '@nestjs/swagger';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';

export class KeptAgreementDto extends IdDto {
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) signedAt: Date | null;
}

/** What an erasure removes, and what it leaves. */
export class HoldingsDto {
  @ResponseField(1) leads: number;
  @ResponseField(0) candidates: number;
  @ResponseField(2) submissions: number;
  @ResponseField(1) applications: number;
  @ResponseField(1) resumes: number;
  @ResponseField(2, { description: 'Places on shortlists.' }) matches: number;
  @ResponseField(1, { description: 'As a candidate.' }) interviews: number;
  @ResponseField(1, { description: 'Booked calls.' }) bookings: number;
  @ResponseField(1, { description: 'These stay, without this person.' }) placements: number;
  @ResponseField(['INV-0012'], { description: 'These name them, and stay as they are.' })
  invoices: string[];
  @ResponseField(14, { description: 'Notes among them.' }) historyEntries: number;
  @ResponseField(1) alerts: number;
  @ResponseField(5) messages: number;
  @ResponseField(1) unsignedProposals: number;
  @ResponseField(['Sunward Solar'], { description: 'These stay, without this person’s details.' })
  clients: string[];
  @ResponseField([KeptAgreementDto], { description: 'These stay as they are.' })
  signedAgreements: KeptAgreementDto[];
}

const Records = (description: string) =>
  ApiProperty({ type: 'array', items: { type: 'object' }, example: [], description });

export class PersonalDataDto {
  @ResponseField('Jo Citizen') about: string;
  @ResponseField('Firstday Hiring') heldBy: string;
  @ResponseField(EXAMPLE_TIME) preparedAt: Date;
  @Records('As a lead.') leads: object[];
  @Records('As a candidate.') candidates: object[];
  @Records('Their details as a client’s contact.') clientContacts: object[];
  @Records('Forms, as they were sent.') submissions: object[];
  @Records('As they were sent.') applications: object[];
  @Records('Each with its file, as `base64`.') resumes: object[];
  @Records('Their places on shortlists, with scores.') matches: object[];
  @Records('As a candidate, or as the one who holds them.') interviews: object[];
  @Records('Written in the portal, by them or about them.') clientNotes: object[];
  @Records('Their use of the portal.') portalAccess: object[];
  @Records('Booked calls.') bookings: object[];
  @Records('Where they were hired.') placements: object[];
  @Records('Those that name them.') invoices: object[];
  @Records('With what was signed, and the evidence of it.') proposals: object[];
  @Records('Opens and views of those proposals.') proposalVisits: object[];
  @Records('Notes among them.') history: object[];
  @Records('Raised to staff.') alerts: object[];
  @Records('Written to them or about them.') messages: object[];
}
