import { DeliveryDto } from '../../../core/mail/delivery.js';
import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import {
  ChoiceField,
  EditOf,
  NumberField,
  ObjectListField,
} from '../../../platform/http/fields.js';
import {
  REMINDER_LIMITS,
  REMINDER_TIMINGS,
  type ReminderTiming,
} from '../../../shared/reminders.js';

export class ReminderStepDto {
  @ChoiceField(REMINDER_TIMINGS, {
    description: '`on` is the morning of the due date, and `overdue` is once its time has run out.',
  })
  when: ReminderTiming;

  @NumberField(7, {
    nullable: true,
    min: 1,
    max: REMINDER_LIMITS.days,
    description: 'Calendar days, for `before` and `after`.',
  })
  days?: number | null;
}

class Schedule {
  @ObjectListField(ReminderStepDto, { min: 0, max: REMINDER_LIMITS.steps })
  steps: ReminderStepDto[];
}

export class ChangeScheduleDto extends EditOf(Schedule) {}

export class ScheduleDto {
  @ResponseField('reminders') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
  @ResponseField([ReminderStepDto], {
    description: 'Earliest first. With none, nobody is reminded.',
  })
  steps: ReminderStepDto[];
}

export const CHASING_STATES = [
  'scheduled',
  'nothing_owing',
  'paused',
  'clearing',
  'no_steps_left',
  'no_address',
] as const;
export type ChasingState = (typeof CHASING_STATES)[number];

export class SentReminderDto extends DeliveryDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('A reminder about invoice INV-0012') subjectLine: string;
}

export class ChasingDto {
  @ResponseField('scheduled', {
    enum: CHASING_STATES,
    description: '`clearing`: a bank debit is on its way. `no_address`: none, or each was refused.',
  })
  state: ChasingState;
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'Null unless `scheduled`.' })
  nextAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) pausedAt: Date | null;
  @ResponseField([SentReminderDto], {
    description: 'One for each address, oldest first. Withdrawn ones are left out.',
  })
  reminders: SentReminderDto[];
}
