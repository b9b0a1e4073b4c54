import { TURN_DOWN_MAILS, type TurnDownKind } from '../../core/mail/wording/turn-down-mails.js';
import { EXAMPLE_TIME, IdDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceListField,
  FlagField,
  IdListField,
  InstantField,
  TextField,
} from '../../platform/http/fields.js';
import { ANSWER_STATUSES, type AnswerStatus, OBSTACLES } from '../../shared/answers.js';
import { LIMITS } from '../../shared/limits.js';
import { type Stage, STAGES } from '../../shared/pipeline.js';

export class ApplicationIdsDto {
  @IdListField(LIMITS.bulk) ids: number[];
}

export class TurnDownDto extends ApplicationIdsDto {
  @TextField('Not enough experience', {
    max: 1_000,
    description: 'For staff alone. Someone who is already turned down keeps the reason they have.',
  })
  reason: string;

  @InstantField({
    nullable: true,
    description:
      'When the email goes. A past time means now. By default it is the next business morning, or the time that is already set.',
  })
  sendAt?: string | null;

  @FlagField({ optional: true, description: 'Staff have told them, so no email goes.' })
  isTold?: boolean;

  @ChoiceListField(STAGES, {
    optional: true,
    description:
      'Where they were seen. Anyone who has since moved to another open stage is passed over.',
  })
  fromStages?: Stage[];
}

class PersonDto extends IdDto {
  @ResponseField('Sam Okafor') fullName: string;
}

export class AnswerDto extends PersonDto {
  @ResponseField('rejected', { enum: STAGES, description: 'Any other means passed over.' })
  stage: Stage;
  @ResponseField('scheduled', { enum: ANSWER_STATUSES, nullable: true })
  answerStatus: AnswerStatus | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) answerDueAt: Date | null;
}

export class TurnedDownDto {
  @ResponseField(3, { description: 'How many of them are now turned down.' }) count: number;
  @ResponseField([AnswerDto], { description: 'Ids that no longer exist are left out.' })
  people: AnswerDto[];
}

export class RecalledDto {
  @ResponseField(3, { description: 'How many emails were stopped.' }) count: number;
  @ResponseField(0, { description: 'How many had already left.' }) goneCount: number;
}

export const NO_MAIL_CAUSES = [
  ...OBSTACLES,
  'answered',
  'in_outbox',
  'hired',
  'withdrawn',
] as const;
export type NoMailCause = (typeof NO_MAIL_CAUSES)[number];

const KINDS = Object.keys(TURN_DOWN_MAILS);

export class PlannedAnswerDto extends PersonDto {
  @ResponseField('new', { enum: STAGES }) stage: Stage;
  @ResponseField('applied', {
    enum: [...KINDS, ...NO_MAIL_CAUSES],
    description: 'Which email they would get, or why they would get none.',
  })
  plan: TurnDownKind | NoMailCause;
  @ResponseField(false, { description: 'Whether it would cancel an interview.' })
  hasInterviewAhead: boolean;
  @ResponseField(false, { description: 'Whether it would cancel a phone screen.' })
  hasScreenAhead: boolean;
  @ResponseField(false, { description: 'They are turned down with a reason, which would stay.' })
  hasReason: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) appliedAt: Date | null;
}

export class SampleAnswerDto {
  @ResponseField('applied', { enum: KINDS }) kind: TurnDownKind;
  @ResponseField('turn-down-applied', { description: 'Its id among the automatic emails.' })
  slug: string;
  @ResponseField('Your application for Solar Consultant') subjectLine: string;
  @ResponseField('Hi Sam,…') text: string;
}

export class TurnDownPreviewDto {
  @ResponseField(EXAMPLE_TIME, { description: 'The next business morning.' }) sendAt: Date;
  @ResponseField(false, { description: 'No mail server is set up, so email waits in the Outbox.' })
  isMailHeld: boolean;
  @ResponseField([PlannedAnswerDto]) people: PlannedAnswerDto[];
  @ResponseField([SampleAnswerDto], { description: 'Each kind, as its first reader would get it.' })
  mails: SampleAnswerDto[];
}

export class RoleAnswersDto {
  @ResponseField([IdDto], { description: 'Those with no outcome, or turned down and not told.' })
  remaining: IdDto[];
  @ResponseField([IdDto], { description: 'Those whose email is waiting for its time.' })
  scheduled: IdDto[];
  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'When the first of those goes.' })
  nextDueAt: Date | null;
  @ResponseField([IdDto], { description: 'Those whose email is in the Outbox, and has not left.' })
  inOutbox: IdDto[];
  @ResponseField(0, { description: 'How many of those are held until staff release them.' })
  heldCount: number;
}

export class WaitingApplicantDto extends AnswerDto {
  @ResponseField(3) candidateId: number;
  @ResponseField(EXAMPLE_TIME, { description: 'The first time.' }) appliedAt: Date;
}

export class WaitingApplicantsDto {
  @ResponseField([WaitingApplicantDto], { description: 'Longest waiting first.' })
  people: WaitingApplicantDto[];
}
