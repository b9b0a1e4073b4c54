import { AssigneeField } from '../../core/staff/owned.dto.js';
import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, NumberField, ObjectField } from '../../platform/http/fields.js';
import { type SearchPassageDto, PassagesField } from '../../platform/listing/search/passage.dto.js';
import { LIMITS } from '../../shared/limits.js';
import { AboutDto, NamedAboutDto } from '../addressees/about.dto.js';
import type { Conversation } from './conversation.entity.js';
import { type Direction, DIRECTIONS, MESSAGE_KINDS } from './message.entity.js';

export class CorrespondentDto {
  @ResponseField('Jo Citizen', { nullable: true }) name: string | null;
  @ResponseField('jo@example.com') address: string;
}

class LatestMessageDto {
  @ResponseField('in', { enum: DIRECTIONS }) direction: Direction;
  @ResponseField('personal', { enum: MESSAGE_KINDS }) kind: string;
  @ResponseField(false) hasFailed: boolean;
  @ResponseField(false) isWithdrawn: boolean;
  @ResponseField('Great, call me on Tuesday.') excerpt: string;
}

export class ConversationDto extends IdDto {
  @PassagesField() passages?: SearchPassageDto[];
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('Hiring in Geelong') subject: string;
  @ResponseField(NamedAboutDto, { nullable: true, description: 'Null for a stranger’s.' })
  about: NamedAboutDto | null;
  @ResponseField(CorrespondentDto) correspondent: CorrespondentDto;
  @ResponseField(1, { nullable: true }) assignedTo: number | null;
  @ResponseField('Mia Tran', { nullable: true }) assignedToName: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'Set while it awaits an answer.' })
  awaitingSince: Date | null;
  @ResponseField(0) doneThroughId: number;
  @ResponseField(3) messageCount: number;
  @ResponseField(42) lastMessageId: number;
  @ResponseField(EXAMPLE_TIME) lastMessageAt: Date;
  @ResponseField(LatestMessageDto) latest: LatestMessageDto;
}

export const toConversationDto = (conversation: Conversation): ConversationDto =>
  present(ConversationDto, conversation);

export class UpdateConversationDto {
  @AssigneeField() assignedTo?: number | null;

  @NumberField(42, {
    min: 0,
    max: LIMITS.integerMax,
    optional: true,
    description:
      'Messages up to this id need no answer. Send the `lastMessageId` that was read, so that a newer message still waits.',
  })
  doneThroughId?: number;
}

export class FileConversationDto {
  @ChoiceField(['lead', 'candidate'], {
    optional: true,
    description: 'Make a record of the sender.',
  })
  create?: 'lead' | 'candidate';

  @ObjectField(AboutDto, { optional: true, description: 'Or file it under this one.' })
  about?: AboutDto;
}

export class InboxCountsDto {
  @ResponseField(2) mine: number;
  @ResponseField(1) unassigned: number;
  @ResponseField(5) all: number;
}
