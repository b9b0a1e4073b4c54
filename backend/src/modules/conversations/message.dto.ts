import { DeliveryDto } from '../../core/mail/delivery.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EmailListField,
  IdField,
  ObjectField,
  Satisfies,
  TextField,
} from '../../platform/http/fields.js';
import { parseId } from '../../platform/http/operation.js';
import { ABOUT_TYPES, type AboutType } from '../../shared/about.js';
import { LIMITS } from '../../shared/limits.js';
import { AboutDto } from '../addressees/about.dto.js';
import {
  type Direction,
  DIRECTIONS,
  type Message,
  MESSAGE_KINDS,
  type MessageKind,
} from './message.entity.js';

export const NO_SUCH_RECORD = { 404: 'That record does not exist or has been removed.' };

export const ReplyToField = () =>
  IdField({ nullable: true, description: 'The message that it answers, in place of `about`.' });

export class SendMessageDto {
  @ObjectField(AboutDto, { optional: true }) about?: AboutDto;
  @ReplyToField() replyToId?: number | null;
  @EmailListField({ min: 1 }) to: string[];
  @EmailListField({ optional: true }) cc?: string[];
  @TextField('Hiring in Geelong') subject: string;

  @TextField('Yes, we cover Geelong.', { long: true, description: 'Plain text, sent as it is.' })
  text: string;
}

export class ImportMessageDto {
  @ChoiceField(ABOUT_TYPES, {
    optional: true,
    description: 'With `aboutId`, a record to file it under.',
  })
  aboutType?: AboutType;

  @Satisfies((text: string) => parseId(text) !== undefined, 'must be a record’s id')
  @TextField('42', { optional: true, max: LIMITS.shortText })
  aboutId?: string;
}

export class ImportedMessageDto {
  @ResponseField(42, { nullable: true, description: 'The message, or the one that bounced.' })
  id: number | null;
  @ResponseField(7, { nullable: true }) conversationId: number | null;
  @ResponseField('stored', { enum: ['stored', 'known', 'bounced', 'ignored'] })
  outcome: 'stored' | 'known' | 'bounced' | 'ignored';
  @ResponseField('The email was added.') message: string;
}

export class AttachmentDto extends IdDto {
  @ResponseField('Position description.pdf') name: string;
  @ResponseField(48_213, { description: 'In bytes.' }) size: number;
  @ResponseField(false, { description: 'A picture within the text.' }) isInline: boolean;
}

export class MessageDto extends IdDto {
  @ResponseField(EXAMPLE_TIME, { description: 'When it was sent.' }) createdAt: Date;
  @ResponseField(7) conversationId: number;
  @ResponseField('in', { enum: DIRECTIONS }) direction: Direction;

  @ResponseField('personal', {
    enum: MESSAGE_KINDS,
    description:
      '`auto_reply` is an out-of-office answer. `automatic` is other mail that a program sent.',
  })
  kind: MessageKind;

  @ResponseField('jo@example.com') from: string;
  @ResponseField('Jo Citizen', { nullable: true }) fromName: string | null;
  @ResponseField(['mia@example.com']) to: string[];
  @ResponseField(['ben@example.com']) cc: string[];
  @ResponseField('Re: Hiring in Geelong') subject: string;

  @ResponseField('Great, call me on Tuesday.', {
    description: 'Without the earlier messages that it quotes.',
  })
  text: string;
  @ResponseField('> Yes, we cover Geelong.', { nullable: true }) quotedText: string | null;

  @ResponseField('<p>Great, call me on Tuesday.</p>', {
    nullable: true,
    description: 'Cleaned of scripts, styles, forms and images.',
  })
  html: string | null;
  @ResponseField('<blockquote>Yes, we cover Geelong.</blockquote>', { nullable: true })
  quotedHtml: string | null;

  @ResponseField([AttachmentDto]) attachments: AttachmentDto[];
  @ResponseField('It is larger than 25 MB.', {
    nullable: true,
    description: 'Why some of it was not stored.',
  })
  problem: string | null;
  @ResponseField('jo@example.com: 550 5.1.1 No such user', { nullable: true }) bounce:
    string | null;
  @ResponseField(DeliveryDto, {
    nullable: true,
    description: 'Null unless it was written in Firstday.',
  })
  delivery: DeliveryDto | null;
}

export const toMessageDto = (message: Message): MessageDto =>
  present(MessageDto, message, {
    from: message.fromAddress,
    to: message.toAddresses,
    cc: message.ccAddresses,
  });
