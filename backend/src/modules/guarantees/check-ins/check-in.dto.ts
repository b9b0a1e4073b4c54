import { EXAMPLE_TIME, IdDto, ResponseField } from '../../../platform/http/dto.js';
import { ChoiceField, IdField, TextField } from '../../../platform/http/fields.js';
import {
  CHECK_IN_OUTCOMES,
  CHECK_IN_ROUND,
  CHECK_IN_SIDES,
  type CheckInOutcome,
  type CheckInRound,
  type CheckInSide,
} from '../../../shared/guarantees.js';

export class LogCheckInDto {
  @IdField() placementId: number;
  @ChoiceField(CHECK_IN_SIDES) side: CheckInSide;
  @ChoiceField(CHECK_IN_OUTCOMES) outcome: CheckInOutcome;

  @TextField('Has had no training on the CRM.', {
    long: true,
    nullable: true,
    description: 'Needed for a concern.',
  })
  note?: string | null;
}

export class CheckInDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('client', { enum: CHECK_IN_SIDES }) side: CheckInSide;
  @ResponseField('going_well', { enum: CHECK_IN_OUTCOMES }) outcome: CheckInOutcome;
  @ResponseField('Has had no training on the CRM.', { nullable: true }) note: string | null;
  @ResponseField('Mia Tran') loggedByName: string;
}

export class PersonToRingDto {
  @ResponseField('client', { enum: CHECK_IN_SIDES }) side: CheckInSide;
  @ResponseField(2, { description: 'Of the client, or of the candidate.' }) id: number;
  @ResponseField('Jo Citizen') name: string;
  @ResponseField('0491 570 006', { nullable: true }) phone: string | null;
  @ResponseField(false, { description: 'They have been reached in this round.' }) isDone: boolean;
  @ResponseField(CheckInDto, { nullable: true, description: 'The last call in this round.' })
  latest: CheckInDto | null;
  @ResponseField(CheckInDto, { nullable: true, description: 'What they said before this round.' })
  earlier: CheckInDto | null;
}

export class DueCheckInDto {
  @ResponseField(7) placementId: number;
  @ResponseField('Sam Okafor') hireName: string;
  @ResponseField(5) jobRoleId: number;
  @ResponseField('Solar Consultant') roleTitle: string;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('first', { enum: Object.keys(CHECK_IN_ROUND) }) round: CheckInRound;
  @ResponseField('2027-03-03', { format: 'date' }) dueOn: string;
  @ResponseField('2027-03-16', { format: 'date' }) guaranteeEndsOn: string;
  @ResponseField(1, { nullable: true, description: 'The role’s owner, or else the client’s.' })
  ownerId: number | null;
  @ResponseField('Mia Tran', { nullable: true }) ownerName: string | null;
  @ResponseField(false, { description: 'Both have been reached.' }) isDone: boolean;
  @ResponseField([PersonToRingDto]) people: PersonToRingDto[];
}
