import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../../platform/http/dto.js';
import {
  EditOf,
  IdField,
  InstantField,
  ObjectField,
  TextField,
  TextListField,
} from '../../../platform/http/fields.js';
import { ABOUT_TYPES, type AboutType } from '../../../shared/about.js';
import { LIMITS } from '../../../shared/limits.js';
import { AboutDto } from '../../addressees/about.dto.js';
import { CorrespondentDto } from '../conversation.dto.js';
import { AttachmentDto, ReplyToField } from '../message.dto.js';
import { aboutOf, type Draft } from './draft.entity.js';

export const UNDO_SECONDS = 6;

const ADDRESSES = { optional: true, max: LIMITS.recipients };
const MAY_BE_BLANK = { optional: true, mayBeBlank: true };

class DraftContentDto {
  @TextListField(['jo@example.com'], ADDRESSES) to?: string[];
  @TextListField(['ben@example.com'], ADDRESSES) cc?: string[];
  @TextField('Hiring in Geelong', { ...MAY_BE_BLANK, max: LIMITS.subject }) subject?: string;

  @TextField('<p>Yes, we cover <strong>Geelong</strong>.</p>', {
    ...MAY_BE_BLANK,
    long: true,
    max: LIMITS.richText,
    description: 'Only paragraphs, emphasis, lists and links are kept.',
  })
  html?: string;
}

export class CreateDraftDto extends DraftContentDto {
  @ObjectField(AboutDto, { optional: true }) about?: AboutDto;
  @ReplyToField() replyToId?: number | null;
}

export class UpdateDraftDto extends EditOf(DraftContentDto) {
  @IdField({ nullable: true, description: 'Another message of its conversation to answer.' })
  replyToId?: number | null;
}

export class SendDraftDto {
  @InstantField({ optional: true, description: `By default, in ${UNDO_SECONDS} seconds.` })
  sendAt?: string;
}

class DraftAboutDto {
  @ResponseField('lead', { enum: ABOUT_TYPES }) type: AboutType;
  @ResponseField(42) id: number;
}

export class DraftDto extends RecordDto {
  @ResponseField(DraftAboutDto, { nullable: true, description: 'Null for a reply.' })
  about: DraftAboutDto | null;
  @ResponseField(42, { nullable: true }) replyToId: number | null;
  @ResponseField(7, { nullable: true }) conversationId: number | null;
  @ResponseField(3, {
    nullable: true,
    description: 'The candidate, if it is about an application.',
  })
  candidateId: number | null;
  @ResponseField(1) writerId: number;
  @ResponseField('Mia Tran') writerName: string;
  @ResponseField(['jo@example.com']) to: string[];
  @ResponseField(['ben@example.com']) cc: string[];
  @ResponseField('Hiring in Geelong') subject: string;
  @ResponseField('<p>Yes, we cover Geelong.</p>') html: string;
  @ResponseField([AttachmentDto]) attachments: AttachmentDto[];
  @ResponseField(EXAMPLE_TIME, { nullable: true }) sendAt: Date | null;
  @ResponseField('Mia Tran’s account is deactivated', {
    nullable: true,
    description: 'Why it did not go at its time.',
  })
  problem: string | null;
}

export const toDraftDto = (draft: Draft): DraftDto =>
  present(DraftDto, draft, {
    about: aboutOf(draft),
    to: draft.toAddresses,
    cc: draft.ccAddresses,
  });

/** What a new message starts with. */
export class BlankDraftDto {
  @ResponseField('Jo Citizen', { nullable: true }) name: string | null;
  @ResponseField(42, { nullable: true }) replyToId: number | null;
  @ResponseField(['jo@example.com']) to: string[];
  @ResponseField(['ben@example.com']) cc: string[];
  @ResponseField('Re: Hiring in Geelong') subject: string;
  @ResponseField([CorrespondentDto], {
    description: 'The record’s other contacts, and colleagues.',
  })
  suggestions: CorrespondentDto[];
  @ResponseField('Do you cover Geelong?', {
    nullable: true,
    description: 'What is being answered: an enquiry, or their last email.',
  })
  context: string | null;
  @ResponseField('mia@example.com') from: string;
  @ResponseField(false, {
    description: 'There is no way to send it, so it would wait in the Outbox.',
  })
  isHeld: boolean;
  @ResponseField(true, { description: 'Whether an answer would reach a connected mailbox.' })
  isAnswerRead: boolean;
  @ResponseField('Mia Tran\nFirstday Hiring') signature: string;
}

export class EmailSignatureDto {
  @ResponseField('Mia Tran\nFirstday Hiring') signature: string;
}

export class SetEmailSignatureDto {
  @TextField('Mia Tran\nFirstday Hiring', {
    long: true,
    nullable: true,
    max: 1_000,
    description: 'Blank restores your name over the agency’s.',
  })
  signature?: string | null;
}
