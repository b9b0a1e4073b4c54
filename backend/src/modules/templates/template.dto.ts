import { PickType } from '@nestjs/swagger';
import { present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  ObjectField,
  Satisfies,
  TextField,
  TextListField,
} from '../../platform/http/fields.js';
import { ABOUT_TYPES, type AboutType } from '../../shared/about.js';
import { LIMITS } from '../../shared/limits.js';
import {
  TEMPLATE_CHANNELS,
  TEMPLATE_FIELDS,
  type TemplateChannel,
  type TemplateField,
} from '../../shared/template-fields.js';
import { AboutDto } from '../addressees/about.dto.js';
import type { Template } from './template.entity.js';

const SUBJECT = 'Your enquiry with {{agencyName}}';
const BODY = '<p>Hi {{firstName}},</p><p>Pick a time here: {{bookingLink}}</p>';
const FIELDS = Object.keys(TEMPLATE_FIELDS);
const BODY_IS = `HTML for an email, and plain text for a text message. Fields: ${FIELDS.join(', ')}.`;
const SUITS_IS = `The kinds of record on which it is offered first, from: ${ABOUT_TYPES.join(', ')}.`;

const areKinds = (kinds: AboutType[]) => kinds.every((kind) => ABOUT_TYPES.includes(kind));

export class CreateTemplateDto {
  @TextField('Answer an enquiry') name: string;

  @ChoiceField(TEMPLATE_CHANNELS, { description: 'It cannot be changed later.' })
  channel: TemplateChannel;

  @TextField(SUBJECT, { nullable: true, description: 'An email needs one.' })
  subject?: string | null;

  @TextField(BODY, {
    long: true,
    max: LIMITS.richText,
    message: 'Message is required',
    description: BODY_IS,
  })
  body: string;

  @Satisfies(areKinds, `must be from: ${ABOUT_TYPES.join(', ')}`)
  @TextListField(['lead'], { optional: true, description: SUITS_IS })
  suits?: AboutType[];
}

export class UpdateTemplateDto extends EditOf(CreateTemplateDto) {}

export class TemplateDto extends RecordDto {
  @ResponseField('Answer an enquiry') name: string;
  @ResponseField('email', { enum: TEMPLATE_CHANNELS }) channel: TemplateChannel;
  @ResponseField(SUBJECT) subject: string;
  @ResponseField(BODY, { description: BODY_IS }) body: string;
  @ResponseField(['lead'], { enum: ABOUT_TYPES, description: SUITS_IS }) suits: AboutType[];

  @ResponseField(false, { description: 'Then only those who manage sequences may change it.' })
  isInSequence: boolean;
}

export const toTemplateDto = (template: Template) => present(TemplateDto, template);

export class FillTemplateDto {
  @ObjectField(AboutDto) about: AboutDto;
}

export class PreviewTemplateDto extends PickType(CreateTemplateDto, [
  'channel',
  'subject',
  'body',
]) {
  @ObjectField(AboutDto) about: AboutDto;
}

export class FilledTemplateDto {
  @ResponseField('Your enquiry with Firstday Hiring') subject: string;
  @ResponseField('<p>Hi Jo,</p><p>How is the search for {{role}} going?</p>') body: string;

  @ResponseField(['role'], {
    enum: FIELDS,
    description: 'The fields that this record has no value for. They stay in the text.',
  })
  missing: TemplateField[];
}
