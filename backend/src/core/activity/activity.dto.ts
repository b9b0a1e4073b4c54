import { EXAMPLE_TIME, IdDto, present, ResponseField } from '../../platform/http/dto.js';
import { MENTION_OUTCOMES, type MentionOutcome } from '../../shared/mentions.js';
import { ACTOR_TYPES, type Actor } from '../access/actor.js';
import { DeliveryDto } from '../mail/delivery.js';
import { SubjectDto, subjectOf } from '../records/subject.js';
import { type Activity, ACTIVITY_KINDS, type ActivityKind } from './activity.entity.js';

export class FactDto {
  @ResponseField('Timeline') label: string;
  @ResponseField('Within a month') value: string;
}

export class MentionDto {
  @ResponseField('@Sam Lee') text: string;

  @ResponseField('notified', {
    enum: MENTION_OUTCOMES,
    description: 'Only `notified` has raised an alert.',
  })
  outcome: MentionOutcome;

  @ResponseField(2, { nullable: true }) staffId: number | null;
}

export class ActivityDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('status', { enum: ACTIVITY_KINDS }) kind: ActivityKind;

  @ResponseField('lead.status_changed', {
    nullable: true,
    description: 'The event that wrote it. Null for imported entries and older ones.',
  })
  event: string | null;

  @ResponseField('Changed the status from New to Contacted') summary: string;
  @ResponseField('Call back on Tuesday.', { nullable: true }) body: string | null;
  @ResponseField([FactDto]) facts: FactDto[];
  @ResponseField([MentionDto], { description: 'Each `@name` in a note.' }) mentions: MentionDto[];
  @ResponseField('staff', { enum: ACTOR_TYPES }) actorType: Actor['type'];
  @ResponseField('Mia Tran') actorName: string;

  @ResponseField(SubjectDto, {
    nullable: true,
    description: 'Null for a deletion, and for Settings.',
  })
  subject: SubjectDto | null;

  @ResponseField('Jo Citizen', { nullable: true }) subjectLabel: string | null;

  @ResponseField(42, {
    nullable: true,
    description: 'The invoice that it is about. `subject` is then its client.',
  })
  invoiceId: number | null;

  @ResponseField(7, { nullable: true }) conversationId: number | null;

  @ResponseField(DeliveryDto, {
    nullable: true,
    description: 'The message that the entry is about.',
  })
  mail: DeliveryDto | null;
}

export const toActivityDto = (entry: Activity) =>
  present(ActivityDto, { ...entry, summary: entry.currentSummary, subject: subjectOf(entry) });
