import type { SubjectType } from '../../core/records/subject.js';
import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  DateField,
  EditOf,
  FlagField,
  IdField,
  ObjectField,
  Satisfies,
  TextField,
} from '../../platform/http/fields.js';
import { AskedForDto } from '../leads/asked-for.js';
import { type FollowUp, recordOf } from './follow-up.entity.js';
import { FOLLOWED_UP_TYPES } from './subjects.js';

export class FollowUpInput {
  @TextField('Ask whether the budget was approved', { nullable: true })
  description?: string | null;

  @DateField({}) dueOn: string;

  @Satisfies(
    (time: string) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time),
    'must be a time such as 14:30',
  )
  @TextField('14:30', {
    nullable: true,
    description: 'In the agency’s time zone. Without it, the alert comes at opening time.',
  })
  dueTime?: string | null;

  @IdField({ nullable: true, description: 'Who is alerted. By default, whoever is assigned.' })
  ownerId?: number | null;
}

export class FollowedUpInput {
  @ChoiceField(FOLLOWED_UP_TYPES) type: SubjectType;
  @IdField() id: number;
}

export class CreateFollowUpDto extends FollowUpInput {
  @ObjectField(FollowedUpInput) about: FollowedUpInput;
}

export class UpdateFollowUpDto extends EditOf(FollowUpInput) {
  @FlagField() isDone?: boolean;
}

export class FollowedUpDto {
  @ResponseField('lead', { enum: FOLLOWED_UP_TYPES }) type: SubjectType;
  @ResponseField(42) id: number;
  @ResponseField('Jo Citizen') label: string;
  @ResponseField('0491 570 006', { nullable: true }) phone: string | null;
  @ResponseField('Wants two reps by March.', { nullable: true }) lastNote: string | null;
  @ResponseField(AskedForDto, { nullable: true, description: 'For a lead who sent a form.' })
  askedFor: AskedForDto | null;
}

export class FollowUpDto extends RecordDto {
  @ResponseField(FollowedUpDto) about: FollowedUpDto;

  @ResponseField('Ask whether the budget was approved', { nullable: true })
  description: string | null;

  @ResponseField('2027-03-01', { format: 'date' }) dueOn: string;
  @ResponseField('14:30', { nullable: true }) dueTime: string | null;
  @ResponseField(1, { nullable: true }) ownerId: number | null;

  @ResponseField('Mia Tran', {
    nullable: true,
    description: 'Its owner, or else whoever its record is assigned to.',
  })
  responsibleName: string | null;

  @ResponseField(false) isDone: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) doneAt: Date | null;
}

export const toFollowUpDto = (followUp: FollowUp): FollowUpDto =>
  present(FollowUpDto, followUp, {
    about: present(FollowedUpDto, { ...followUp, ...recordOf(followUp) }),
    isDone: followUp.doneAt !== null,
  });
