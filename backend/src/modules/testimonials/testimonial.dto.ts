import { DeliveryDto } from '../../core/mail/delivery.js';
import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import { FlagField, InstantField, TextField } from '../../platform/http/fields.js';
import {
  TESTIMONIAL_LIMITS,
  TESTIMONIAL_STATUSES,
  type TestimonialStatus,
} from '../../shared/guarantees.js';
import type { ClientTestimonial } from './testimonial.entity.js';

const QUOTE = 'We met three good people in a week.';
const PERMISSION = 'Firstday Hiring may publish these words on its website.';

export class WriteTestimonialDto {
  @TextField(QUOTE, { long: true, max: TESTIMONIAL_LIMITS.quote, message: 'Write a few words' })
  quote: string;
  @TextField('Jo Citizen', { message: 'Say how to credit you' }) author: string;
  @TextField('Sunward Solar', { nullable: true }) business?: string | null;
  @FlagField({ description: 'They agree to the page’s `permissionToGive`.' }) mayPublish: boolean;
}

export class PublishTestimonialDto {
  @InstantField({ description: 'Of the words that you read. If they have changed: 409.' })
  updatedAt: string;

  @TextField('I briefed them on Monday…', {
    long: true,
    nullable: true,
    description: 'The quote of a sample in Settings, which is removed.',
  })
  replaces?: string | null;
}

/** What the link's holder sees. */
export class OwnTestimonialDto {
  @ResponseField('asked', { enum: TESTIMONIAL_STATUSES }) status: TestimonialStatus;
  @ResponseField(QUOTE, { nullable: true }) quote: string | null;
  @ResponseField('Jo Citizen', { description: 'Their name, until they have chosen.' })
  author: string;
  @ResponseField('Sunward Solar', { nullable: true }) business: string | null;
  @ResponseField(PERMISSION) permissionToGive: string;
  @ResponseField(true, { description: 'Someone who is no longer a contact can only withdraw.' })
  mayWrite: boolean;
}

export class ClientTestimonialDto extends RecordDto {
  @ResponseField(2) clientCompanyId: number;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('Jo Citizen') fullName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField('permitted', { enum: TESTIMONIAL_STATUSES }) status: TestimonialStatus;
  @ResponseField(DeliveryDto, { nullable: true, description: 'The request.' })
  mail: DeliveryDto | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) answeredAt: Date | null;
  @ResponseField(QUOTE, { nullable: true }) quote: string | null;
  @ResponseField('Jo Citizen', { nullable: true }) author: string | null;
  @ResponseField('Sunward Solar', { nullable: true }) business: string | null;
  @ResponseField(PERMISSION, { nullable: true, description: 'What they ticked, at `answeredAt`.' })
  permission: string | null;
}

export const toTestimonialDto = (one: ClientTestimonial): ClientTestimonialDto =>
  present(ClientTestimonialDto, { ...one, clientName: one.clientCompany.companyName });
