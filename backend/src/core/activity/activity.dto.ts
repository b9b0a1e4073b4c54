import { EXAMPLE_TIME, IdDto, present, Shown } from '../../platform/http/dto.js';
import { type Actor, ACTOR_TYPES } from '../access/access.js';
import { DeliveryDto } from '../records/delivery.js';
import { SubjectDto, subjectOf } from '../records/subject.js';
import { type Activity, ACTIVITY_KINDS, type ActivityKind } from './activity.entity.js';

export class FactDto {
  @Shown('Timeline') label: string;
  @Shown('Within a month') value: string;
}

export class ActivityDto extends IdDto {
  @Shown(EXAMPLE_TIME) createdAt: Date;
  @Shown('status', { enum: ACTIVITY_KINDS }) kind: ActivityKind;
  @Shown('Changed the status from New to Contacted') summary: string;
  @Shown('Call back on Tuesday.', { nullable: true }) body: string | null;
  @Shown([FactDto]) facts: FactDto[];
  @Shown('staff', { enum: ACTOR_TYPES }) actorType: Actor['type'];
  @Shown('Mia Tran') actorName: string;

  @Shown(SubjectDto, { nullable: true, description: 'Null for a deletion, and for Settings.' })
  subject: SubjectDto | null;

  @Shown('Jo Citizen', { nullable: true }) subjectLabel: string | null;

  @Shown(DeliveryDto, { nullable: true, description: 'The message that the entry is about.' })
  mail: DeliveryDto | null;
}

export const toActivityDto = (entry: Activity) =>
  present(ActivityDto, { ...entry, summary: entry.currentSummary, subject: subjectOf(entry) });
