import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { EXAMPLE_TIME, IdDto, Presented, ResponseField } from '../../platform/http/dto.js';
import { TextListField } from '../../platform/http/fields.js';
import { UnfinishedArchiveDto } from '../resume-archives/archive.dto.js';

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
  @ResponseField(2) documents: number;
  @ResponseField(1) rightToWorkChecks: number;
  @ResponseField(2, { description: 'About them, or asked of them.' }) references: number;
  @ResponseField(2, { description: 'Places on shortlists.' }) matches: number;
  @ResponseField(1, { description: 'As a candidate.' }) interviews: number;
  @ResponseField(1, { description: 'Booked calls.' }) bookings: number;
  @ResponseField(1, { description: 'These stay, without this person.' }) placements: number;
  @ResponseField(['INV-0012'], { description: 'These name them, and stay as they are.' })
  invoices: string[];
  @ResponseField(14, { description: 'Notes among them.' }) historyEntries: number;
  @ResponseField(1) alerts: number;
  @ResponseField(5) messages: number;
  @ResponseField(6, { description: 'Emails in conversations.' }) conversationMessages: number;
  @ResponseField(1) unsignedProposals: number;
  @ResponseField(['Sunward Solar'], { description: 'These stay, without this person’s details.' })
  clients: string[];
  @ResponseField([KeptAgreementDto], { description: 'These stay as they are.' })
  signedAgreements: KeptAgreementDto[];
}

const Records = (description: string, required = true) =>
  applyDecorators(
    Presented,
    ApiProperty({ type: 'array', items: { type: 'object' }, example: [], description, required }),
  );

export class PersonalDataDto {
  @ResponseField('Jo Citizen') about: string;
  @ResponseField('Firstday Hiring') heldBy: string;
  @ResponseField(EXAMPLE_TIME) preparedAt: Date;
  @Records('As a lead.') leads: object[];
  @Records('As a candidate.') candidates: object[];
  @Records('Their details as a client’s contact.') clientContacts: object[];
  @Records('Forms, as they were sent.') submissions: object[];
  @Records('As they were sent.') applications: object[];
  @Records('What those held before they applied again, if they did.', false)
  earlierSubmissions?: object[];
  @Records('Each with its file, as `base64`.') resumes: object[];
  @Records('Each with its file, as `base64`.') documents: object[];
  @Records('The latest and all earlier ones.') rightToWorkChecks: object[];
  @Records('When they were asked to name referees.') referenceRequests: object[];
  @Records('Calls about them during a guarantee.', false) checkIns?: object[];
  @Records('Each time that a claim brought them back to a role.', false) runnerUp?: object[];
  @Records('Those that they were asked for, as a client’s contact.', false) testimonials?: object[];
  @Records('Those asked of them, and those about them, without answers given in confidence.')
  references: object[];
  @Records('Their places on shortlists, with scores.') matches: object[];
  @Records('As a candidate, or as the one who holds them.') interviews: object[];
  @Records('Written in the portal, by them or about them.') clientNotes: object[];
  @Records('Their use of the portal.') portalAccess: object[];
  @Records('Booked calls.') bookings: object[];
  @Records('What staff recorded of each.') phoneScreens: object[];
  @Records('The phone screens that they were invited to book.') screenBookings: object[];
  @Records('The busy times read from each. Its address is left out.') linkedCalendars: object[];
  @Records('Where they were hired.') placements: object[];
  @Records('Those that name them.') invoices: object[];
  @Records('With what was signed, and the evidence of it.') proposals: object[];
  @Records('Opens and views of those proposals.') proposalVisits: object[];
  @Records('Notes among them.') history: object[];
  @Records('Raised to staff.') alerts: object[];
  @Records('Written to them or about them.') messages: object[];
  @Records('Email to and from them, with each attachment as `base64`.') conversations: object[];
  @Records('Planned by staff.') followUps: object[];
  @Records('Those that they were put in.') sequences: object[];
  @Records('Events about them that were sent to other tools, if any.', false)
  webhookDeliveries?: object[];
  @Records('Text about them in other records.') mentions: object[];
  @Records('Names, addresses and phones that a merge set aside, if any.', false)
  formerIdentities?: object[];
}

export class NameMentionDto {
  @ResponseField('lead:42', { description: 'For `eraseNameIn` or `keepNameIn`.' }) key: string;
  @ResponseField('Lead Ben Ng') title: string;
  @ResponseField(['Referred by Jo Citizen.']) excerpts: string[];
  @ResponseField(0, { description: 'How many more it has.' }) moreExcerpts: number;
  @ResponseField(false, { description: 'It is the record of someone with the same name.' })
  isNamesake: boolean;
  @ResponseField(false, {
    description: 'It belongs to one of their own clients, so the name is very likely theirs.',
  })
  isSuggested: boolean;
}

/** What an erasure would do to records that are not the person's own. */
export class ErasureReviewDto {
  @ResponseField([NameMentionDto], { description: 'Other records that have their full name.' })
  nameMentions: NameMentionDto[];
  @ResponseField(['Role Solar Consultant'], { description: 'These lose their address and phone.' })
  contactErasedFrom: string[];
  @ResponseField(['Invoice INV-0012'], {
    description: 'Signed agreements and invoices that mention them, and stay as they are.',
  })
  keptIn: string[];
  @ResponseField(['Candidate Sam Okafor'], {
    description:
      'Those whose resume mentions them, and unconfirmed resumes that do. No file is changed.',
  })
  resumesOfOthers: string[];
  @ResponseField(['Nina Park'], {
    description: 'Other people with the same address. They lose only that.',
  })
  sharedWith: string[];
  @ResponseField(['Ben Ng'], {
    description: 'Other people whose forms and calls go with the lead.',
  })
  otherWriters: string[];
  @ResponseField(['hello@example.com'], {
    description:
      'Details of theirs that are also the agency’s or a staff account’s, and stay there.',
  })
  agencyDetails: string[];
  @ResponseField([UnfinishedArchiveDto], {
    description: 'Zips of resumes that they may be in. An erasure is refused while there is one.',
  })
  unfinishedZips: UnfinishedArchiveDto[];
  @ResponseField(0, {
    description:
      'Resumes that are still to be read, and that this review leaves out. An erasure reads them first.',
  })
  unreadResumes: number;
}

const KEYS = { optional: true, max: 5_000 };

export class ErasureChoicesDto {
  @TextListField(['lead:42'], {
    ...KEYS,
    description: 'Keys from the review, of records that lose the name.',
  })
  eraseNameIn?: string[];
  @TextListField(['client:3'], {
    ...KEYS,
    description: 'Those that keep it. A key in both lists is kept.',
  })
  keepNameIn?: string[];
}

export class PrivacyProgressDto {
  @ResponseField(40, { nullable: true, description: 'Null if this process is not working on it.' })
  percent: number | null;
}
