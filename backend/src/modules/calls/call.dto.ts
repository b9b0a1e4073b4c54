import { ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, IdField, ObjectField, TextField } from '../../platform/http/fields.js';
import type { About } from '../../shared/about.js';
import { FollowUpDto, FollowUpInput } from '../follow-ups/follow-up.dto.js';

export const CALL_OUTCOMES = ['spoke', 'no_answer', 'voicemail', 'wrong_number'] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

const CALLED_TYPES = ['lead', 'client', 'candidate', 'application'] as const;

export class CalledDto implements About {
  @ChoiceField(CALLED_TYPES) type: (typeof CALLED_TYPES)[number];
  @IdField() id: number;
}

export class LogCallDto {
  @ObjectField(CalledDto) about: CalledDto;
  @ChoiceField(CALL_OUTCOMES) outcome: CallOutcome;
  @TextField('Wants two reps by March.', { long: true, nullable: true }) note?: string | null;

  @ObjectField(FollowUpInput, { nullable: true, description: 'A follow-up to set.' })
  nextStep?: FollowUpInput | null;

  @IdField({ nullable: true, description: 'A follow-up on the same record, which is now done.' })
  finishedFollowUpId?: number | null;
}

export class LogTextDto {
  @ObjectField(CalledDto) about: CalledDto;
  @TextField('Hi Jo, sorry I missed you. When suits for a call?', { long: true }) text: string;
}

export class LoggedDto {
  @ResponseField(false, {
    description: 'You logged the same within the last minute, so history was not added to.',
  })
  isRepeat: boolean;
}

export class LoggedCallDto extends LoggedDto {
  @ResponseField(FollowUpDto, { nullable: true }) nextStep: FollowUpDto | null;
}
