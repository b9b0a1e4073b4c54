import { EXAMPLE_TIME, present, ResponseField } from '../../platform/http/dto.js';
import { FlagField, NumberField, Satisfies, TextField } from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';
import { isScreenField, questionField, STANDARD_FIELDS } from '../../shared/phone-screens.js';
import { type Stage, STAGES } from '../../shared/pipeline.js';
import { FollowUpDto } from '../follow-ups/follow-up.dto.js';
import { ScreenBookingDto } from './booking/screen-booking.dto.js';
import type { Entry } from './phone-screen.entity.js';
import { PhoneScriptDto } from './phone-script.dto.js';

const FIELDS = `${Object.keys(STANDARD_FIELDS).join(', ')}, or question: or rating: and the script’s words`;
const COUNT = { min: 0, max: LIMITS.integerMax, optional: true };

export class SaveEntryDto {
  @Satisfies(isScreenField, `must be one of ${FIELDS}`)
  @TextField('expectedPay', {
    max: questionField('').length + LIMITS.shortText,
    description: `One of ${FIELDS}.`,
  })
  field: string;

  @TextField('85k plus super', { long: true, mayBeBlank: true }) value: string;

  @NumberField(0, {
    ...COUNT,
    description: 'The one that you saw, or 0. If it has been saved since, the response is 409.',
  })
  revision?: number;

  @TextField('k3v9x1', {
    optional: true,
    description: 'Names one editor, whose saves never conflict with each other.',
  })
  writer?: string;

  @NumberField(1, { ...COUNT, description: 'Of one writer’s saves, the highest stands.' })
  sequence?: number;
}

export class FinishScreenDto {
  @FlagField({ optional: true, description: 'Also moves them from New or To call to Screened.' })
  isScreened?: boolean;
}

export class ScreenEntryDto {
  @ResponseField('expectedPay') field: string;
  @ResponseField('85k plus super') value: string;
  @ResponseField(1, { description: '0 for a starting value.' }) revision: number;
  @ResponseField('Mia Tran', { nullable: true }) savedByName: string | null;
}

export const toEntryDto = (entry: Entry) => present(ScreenEntryDto, entry);

export class KnownValueDto {
  @ResponseField('expectedPay') field: string;
  @ResponseField('$80,000', { nullable: true }) onRecord: string | null;
  @ResponseField('$85,000', { nullable: true, description: 'Their answer when they applied.' })
  applied: string | null;
}

export class ScreenFactDto {
  @ResponseField('Communication') label: string;
  @ResponseField('4 of 5') value: string;
}

export class ScreenSummaryDto {
  @ResponseField(42) applicationId: number;
  @ResponseField(true, { description: 'False for an earlier application.' }) isCurrent: boolean;
  @ResponseField('screened', { enum: STAGES }) stage: Stage;
  @ResponseField(7) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) finishedAt: Date | null;
  @ResponseField('Mia Tran', { nullable: true }) finishedByName: string | null;
  @ResponseField([ScreenFactDto]) facts: ScreenFactDto[];
}

export class PhoneScreenDto {
  @ResponseField(42) applicationId: number;
  @ResponseField(9) candidateId: number;
  @ResponseField('Sam Okafor') fullName: string;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('sam@example.com', { nullable: true }) email: string | null;
  @ResponseField('to_call', { enum: STAGES }) stage: Stage;
  @ResponseField(1) callAttempts: number;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) lastAttemptAt: Date | null;
  @ResponseField(FollowUpDto, { nullable: true }) callBack: FollowUpDto | null;
  @ResponseField(ScreenBookingDto, { nullable: true, description: 'Null until they are invited.' })
  booking: ScreenBookingDto | null;
  @ResponseField(PhoneScriptDto) script: PhoneScriptDto;
  @ResponseField([ScreenEntryDto]) entries: ScreenEntryDto[];
  @ResponseField([KnownValueDto]) known: KnownValueDto[];
  @ResponseField(false, { description: 'A client can see the candidate.' }) isShared: boolean;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) finishedAt: Date | null;
  @ResponseField('Mia Tran', { nullable: true }) finishedByName: string | null;
  @ResponseField(false, { description: 'Finished, and not changed since.' }) isInHistory: boolean;
}
