import { BulkDto } from '../../platform/http/bulk.js';
import { IdDto, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  FlagField,
  IdField,
  NumberField,
  ObjectListField,
  TextField,
} from '../../platform/http/fields.js';
import {
  type Audience,
  AUDIENCES,
  type Cause,
  CAUSES,
  type Sequence,
  STEP_KINDS,
  type StepKind,
} from './sequence.entity.js';

const WAIT = 'Business days after the step before, or after the start.';

export class StepInputDto {
  @IdField({ nullable: true, description: 'The saved step that this one is an edit of.' })
  id?: number | null;

  @ChoiceField(STEP_KINDS) kind: StepKind;
  @NumberField(2, { min: 0, max: 60, description: WAIT }) waitDays: number;
  @IdField({ nullable: true, description: 'For an email.' }) templateId?: number | null;

  @TextField('Call again', { nullable: true, description: 'For a follow-up.' })
  description?: string | null;
}

export class CreateSequenceDto {
  @TextField('After a missed call') name: string;
  @ChoiceField(AUDIENCES) audience: Audience;

  @ChoiceField(CAUSES, { optional: true, description: 'Staff can also start any by hand.' })
  startsOn?: Cause;

  @FlagField({ optional: true, description: 'While false, nobody starts it and those in it wait.' })
  isActive?: boolean;

  @ObjectListField(StepInputDto, { min: 1, max: 10 }) steps: StepInputDto[];
}

export class UpdateSequenceDto extends EditOf(CreateSequenceDto) {}

export class StartSequenceDto extends BulkDto {
  @FlagField({ optional: true, description: 'Also starts it for those who have had it before.' })
  again?: boolean;
}

class LeftOutDto extends IdDto {
  @ResponseField('Jo Citizen', { nullable: true }) fullName: string | null;
  @ResponseField('They have unsubscribed.') reason: string;
}

export class StartedDto {
  @ResponseField(3, { description: 'How many were put in it.' }) count: number;
  @ResponseField([LeftOutDto]) leftOut: LeftOutDto[];
}

export class StepDto extends IdDto {
  @ResponseField('email', { enum: STEP_KINDS }) kind: StepKind;
  @ResponseField(2, { description: WAIT }) waitDays: number;
  @ResponseField(4, { nullable: true }) templateId: number | null;
  @ResponseField('Sorry we missed you', { nullable: true }) templateName: string | null;
  @ResponseField('Call again', { nullable: true }) description: string | null;
}

class SequenceCountsDto {
  @ResponseField(12, { description: 'In it now.' }) current: number;
  @ResponseField(1, { description: 'Of those, the ones whose step is held.' }) held: number;
  @ResponseField(30) ended: number;

  @ResponseField(9, {
    description: 'Of those that ended, the ones who replied, enquired, applied, booked or signed.',
  })
  responded: number;
}

export class SequenceDto extends RecordDto {
  @ResponseField('After a missed call') name: string;
  @ResponseField('lead', { enum: AUDIENCES }) audience: Audience;
  @ResponseField('call_missed', { enum: CAUSES }) startsOn: Cause;
  @ResponseField(true) isActive: boolean;
  @ResponseField([StepDto]) steps: StepDto[];
  @ResponseField(SequenceCountsDto) counts: SequenceCountsDto;
}

export const toSequenceDto = (sequence: Sequence) => present(SequenceDto, sequence);
