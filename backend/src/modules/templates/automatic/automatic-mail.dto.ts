import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { EditOf, TextField, UpdatedAtField } from '../../../platform/http/fields.js';

const SUBJECT = 'Your proposal from {{agencyName}}: {{role}}';
const HEADING = 'Your hiring proposal is ready';
const OPENING = '{{greeting}}\n\nHere is our proposal for {{company}}.';
const CLOSING = 'We look forward to working with you.';

const PROSE = { long: true, max: 2_000 };

class WordsInputDto {
  @TextField(SUBJECT) subject: string;
  @TextField(HEADING) heading: string;

  @TextField(OPENING, { ...PROSE, description: 'Plain text. A blank line starts a paragraph.' })
  opening: string;

  @TextField(CLOSING, { ...PROSE, nullable: true, description: 'After the facts and the button.' })
  closing?: string | null;
}

export class RewordDto extends EditOf(WordsInputDto) {}

export class RestoreWordingDto {
  @UpdatedAtField() updatedAt?: string;
}

export class WordsDto {
  @ResponseField(SUBJECT) subject: string;
  @ResponseField(HEADING) heading: string;
  @ResponseField(OPENING) opening: string;
  @ResponseField(CLOSING) closing: string;
}

export class WordingFieldDto {
  @ResponseField('company') name: string;
  @ResponseField('Company') label: string;
  @ResponseField('Sunward Solar', { description: 'What a preview shows.' }) sample: string;
}

export class AutomaticMailDto extends WordsDto {
  @ResponseField('proposal') id: string;
  @ResponseField('Proposal') name: string;
  @ResponseField('Proposals') group: string;
  @ResponseField('staff send a proposal') sentWhen: string;
  @ResponseField([WordingFieldDto]) fields: WordingFieldDto[];
  @ResponseField(WordsDto) original: WordsDto;
  @ResponseField(false) isReworded: boolean;

  @ResponseField(EXAMPLE_TIME, {
    description: 'Send it back with an edit, to be told of a conflict. In 1970 until the first.',
  })
  updatedAt: Date;
}

export class MailPreviewDto {
  @ResponseField('Your proposal from Firstday Hiring: Solar Consultant') subjectLine: string;
  @ResponseField('<!doctype html>…') html: string;
  @ResponseField('Hi Jo,…') text: string;
}
