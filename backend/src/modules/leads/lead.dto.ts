import { DeliveryDto } from '../../core/mail/delivery.js';
import { AssigneeField, OwnedDto, OwnedInput } from '../../core/staff/owned.dto.js';
import { BulkTagsDto, TagsField, TagsResponseField } from '../../core/tags/tag.dto.js';
import { EXAMPLE_TIME, present, ResponseField, SuccessDto } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  EmailField,
  FlagField,
  IdField,
  NotesField,
  NumberField,
  TextField,
  UpdatedAtField,
} from '../../platform/http/fields.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { ClientDto } from '../clients/client.dto.js';
import { CampaignDto } from './form.dto.js';
import {
  isReminded,
  type Lead,
  LEAD_SOURCES,
  LEAD_STATUSES,
  type LeadSource,
  type LeadStatus,
} from './lead.entity.js';
import { otherWritersOf, waitingWriterOf, type Writer } from './writers.js';

const URGENCY = '3 is High, 2 Medium and 1 Low.';

export class CreateLeadDto extends OwnedInput {
  @TextField('Jo Citizen') fullName: string;
  @EmailField('jo@example.com') email: string;
  @TextField('0491 570 156', { nullable: true }) phone?: string | null;
  @TextField('Sunward Solar', { nullable: true }) companyName?: string | null;

  @ChoiceField(LEAD_STATUSES, { optional: true, description: '`client` converts the lead.' })
  status?: LeadStatus;

  @ChoiceField(LEAD_SOURCES, { optional: true }) source?: LeadSource;
  @NumberField(2, { min: 1, max: 3, optional: true, description: URGENCY }) urgencyScore?: number;
  @TextField('1-month', { nullable: true }) hiringTimeline?: string | null;
  @NotesField() notes?: string | null;
  @TagsField() tags?: string[];
}

export class BulkLeadEditDto extends BulkTagsDto {
  @ChoiceField(LEAD_STATUSES, { optional: true }) status?: LeadStatus;
  @AssigneeField() assignedTo?: number | null;
}

export class UpdateLeadDto extends EditOf(CreateLeadDto) {}

export class LeadStatusDto {
  @UpdatedAtField() updatedAt?: string;
  @ChoiceField(LEAD_STATUSES, { description: '`client` converts the lead.' }) status: LeadStatus;
}

export class LogContactDto {
  @UpdatedAtField() updatedAt?: string;
  @ChoiceField(['call', 'email']) channel: 'call' | 'email';
  @TextField('Wants two reps by March.', { long: true, nullable: true }) notes?: string | null;
}

export class LeadCountDto {
  @ResponseField('new', { enum: LEAD_STATUSES }) status: LeadStatus;
  @ResponseField(12) count: number;
}

export class ConvertLeadDto {
  @IdField({ nullable: true, description: 'Attach the lead to this client, and make no new one.' })
  clientCompanyId?: number | null;

  @FlagField({ optional: true, description: 'Make a new client, even if one has this address.' })
  newClient?: boolean;
}

export class ConversionDto extends SuccessDto {
  @ResponseField(ClientDto) clientCompany: ClientDto;
}

class StatusChangeDto {
  @ResponseField('contacted', { enum: LEAD_STATUSES }) status: LeadStatus;
  @ResponseField(EXAMPLE_TIME) timestamp: Date;
  @ResponseField('Changed the status from New to Contacted') action: string;
  @ResponseField('Mia Tran') author: string;
}

class LaterSourceDto {
  @ResponseField('ad', { enum: LEAD_SOURCES }) source: LeadSource;
  @ResponseField('solar-sales') leadSource: string;
  @ResponseField(EXAMPLE_TIME, { description: 'When it last brought a form.' }) at: Date;
}

export class WriterDto {
  @ResponseField('Ben Ng') fullName: string;
  @ResponseField('Sunward Solar', { nullable: true }) companyName: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField(EXAMPLE_TIME) wroteAt: Date;
}

export class LeadDto extends OwnedDto {
  @PassagesField() passages?: SearchPassageDto[];
  @TagsResponseField() tags: string[];
  @ResponseField('Jo Citizen') fullName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField('0491 570 156', { nullable: true }) phone: string | null;
  @ResponseField('Sunward Solar', { nullable: true }) companyName: string | null;
  @ResponseField('new', { enum: LEAD_STATUSES }) status: LeadStatus;
  @ResponseField([StatusChangeDto]) statusHistory: StatusChangeDto[];
  @ResponseField('contact', { enum: LEAD_SOURCES }) source: LeadSource;
  @ResponseField('Booking form', { description: 'The first form or campaign, by name.' })
  leadSource: string;
  @ResponseField(CampaignDto, { nullable: true }) campaign: CampaignDto | null;

  @ResponseField([LaterSourceDto], {
    description: 'Where later forms came from: up to 5, the latest last.',
  })
  laterSources: LaterSourceDto[];

  @ResponseField([WriterDto], { description: 'Other people who have written from this address.' })
  otherWriters: WriterDto[];

  @ResponseField(WriterDto, {
    nullable: true,
    description: 'Set if one of those awaits the reply.',
  })
  waitingWriter: WriterDto | null;

  @ResponseField(3, { description: URGENCY }) urgencyScore: number;
  @ResponseField('1-2-weeks', { nullable: true }) hiringTimeline: string | null;
  @ResponseField('Call back on Tuesday.', { nullable: true }) notes: string | null;
  @ResponseField('Call back on Tuesday.', { nullable: true }) lastNote: string | null;
  @ResponseField(3, { nullable: true }) clientCompanyId: number | null;
  @ResponseField(true) hasConsentedToMarketing: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) consentedAt: Date | null;
  @ResponseField('Booking form', { nullable: true }) consentSource: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) unsubscribedAt: Date | null;
  @ResponseField(false) isBooked: boolean;
  @ResponseField('jo@example.com', { nullable: true }) bookingEmail: string | null;
  @ResponseField(false, { description: 'False again if the reminder fails or is discarded.' })
  reminderSent: boolean;
  @ResponseField(DeliveryDto, { nullable: true }) reminder: DeliveryDto | null;

  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'Set while an enquiry is unanswered.',
  })
  awaitingReplySince: Date | null;

  @ResponseField(EXAMPLE_TIME, { nullable: true }) contactedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) bookedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) callCompletedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) convertedAt: Date | null;

  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'Set while it waits for review as part of a spam wave.',
  })
  setAsideAt: Date | null;
}

const toWriterDto = (writer: Writer) =>
  present(WriterDto, { ...writer, wroteAt: new Date(writer.wroteAt) });

export function toLeadDto(lead: Lead): LeadDto {
  const waiting = waitingWriterOf(lead);
  return present(LeadDto, lead, {
    lastNote: lead.notes,
    reminderSent: isReminded(lead),
    laterSources: lead.laterSources.map((later) => ({ ...later, at: new Date(later.at) })),
    otherWriters: otherWritersOf(lead).map(toWriterDto),
    waitingWriter: waiting ? toWriterDto(waiting) : null,
    hasConsentedToMarketing: lead.consentedAt !== null && lead.unsubscribedAt === null,
    statusHistory: lead.statusHistory.map((change) => ({
      ...change,
      timestamp: new Date(change.timestamp),
    })),
  });
}
