import { EXAMPLE_TIME, RecordDto, ResponseField } from '../../../platform/http/dto.js';
import { BulkDto } from '../../../platform/http/bulk.js';
import { ChoiceField, ChoiceListField, IdField } from '../../../platform/http/fields.js';
import { ANSWER_STATUSES, type AnswerStatus } from '../../../shared/answers.js';
import { type Recommendation, RECOMMENDATIONS } from '../../../shared/phone-screens.js';
import { type Stage, STAGES } from '../../../shared/pipeline.js';
import { MATCH_STATUSES, type MatchStatus } from '../../../shared/shortlists.js';

const TIME = { nullable: true };

export class AddToPipelineDto {
  @IdField({ message: 'Choose a candidate' }) candidateId: number;
  @IdField({ message: 'Choose a role' }) jobRoleId: number;
  @ChoiceField(['pool', 'upload', 'referral', 'email', 'seek', 'indeed', 'linkedin'], {
    optional: true,
    description: '`pool` by default.',
  })
  source?: string;
  @ChoiceField(['new', 'to_call', 'screened'], { optional: true, description: '`new` by default.' })
  stage?: Stage;
}

export class BulkMoveDto extends BulkDto {
  @ChoiceField(STAGES) stage: Stage;
  @ChoiceListField(STAGES, {
    optional: true,
    description: 'Where they were seen. If one has since gone elsewhere, the answer is 409.',
  })
  fromStages?: Stage[];
}

/** What both an application and its line in a pipeline say of where it stands. */
export class StandingDto extends RecordDto {
  @ResponseField(3) candidateId: number;
  @ResponseField(5) jobRoleId: number;
  @ResponseField('to_call', { enum: STAGES }) stage: Stage;
  @ResponseField(EXAMPLE_TIME) stageChangedAt: Date;
  @ResponseField('seek', { description: 'From `utm_source`, or how staff added them.' })
  source: string;
  @ResponseField(EXAMPLE_TIME, {
    ...TIME,
    description: 'When they last applied. Null if staff added them.',
  })
  appliedAt: Date | null;
  @ResponseField(false, { description: 'It flags them, and decides nothing.' })
  missesMustHave: boolean;
  @ResponseField('Not enough experience', { nullable: true, description: 'For staff only.' })
  rejectionReason: string | null;
  @ResponseField(EXAMPLE_TIME, { ...TIME, description: 'When their turn-down mail is to go.' })
  answerDueAt: Date | null;
  @ResponseField(EXAMPLE_TIME, {
    ...TIME,
    description:
      'When staff told them, or their email reached the Outbox. `answerStatus` says whether it left.',
  })
  answeredAt: Date | null;
  @ResponseField('scheduled', {
    enum: ANSWER_STATUSES,
    nullable: true,
    description: 'Whether they have been told. Null unless they are turned down.',
  })
  answerStatus: AnswerStatus | null;
  @ResponseField(1, { description: 'Calls that they did not answer.' }) callAttempts: number;
  @ResponseField(EXAMPLE_TIME, TIME) lastAttemptAt: Date | null;
  @ResponseField('Can start in two weeks.', { nullable: true }) notes: string | null;
}

export class PipelineEntryDto extends StandingDto {
  @ResponseField('Sam Okafor') fullName: string;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('Geelong, VIC', { nullable: true }) location: string | null;
  @ResponseField(87, { nullable: true, description: 'Staff’s own, if they have set one.' })
  score: number | null;
  @ResponseField(false) isEstimate: boolean;
  @ResponseField(42, { nullable: true, description: 'The one sent, or else their main one.' })
  resumeId: number | null;
  @ResponseField(false) needsIdentityCheck: boolean;
  @ResponseField(9, { nullable: true, description: 'Their shortlist entry.' }) matchId:
    number | null;
  @ResponseField('matched', { enum: MATCH_STATUSES, nullable: true })
  clientStatus: MatchStatus | null;
  @ResponseField(false, { description: 'Whether the client can see them.' }) isShared: boolean;
  @ResponseField('yes', {
    enum: RECOMMENDATIONS,
    nullable: true,
    description: 'From their phone screen.',
  })
  recommendation: Recommendation | null;
  @ResponseField(EXAMPLE_TIME, TIME) screenFinishedAt: Date | null;
  @ResponseField('2027-03-01', { format: 'date', nullable: true }) callBackOn: string | null;
  @ResponseField('14:30', { nullable: true, description: 'In the agency’s time zone.' })
  callBackTime: string | null;
  @ResponseField(EXAMPLE_TIME, { ...TIME, description: 'To book their own phone screen.' })
  screenInvitedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { ...TIME, description: 'The time that they have booked.' })
  screenStartsAt: Date | null;
}

export class BoardColumnDto {
  @ResponseField('new', { enum: STAGES }) stage: Stage;
  @ResponseField(42) total: number;
  @ResponseField([PipelineEntryDto], { description: 'The first 20.' }) entries: PipelineEntryDto[];
}
