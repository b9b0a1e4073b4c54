import { EXAMPLE_TIME, IdDto, ResponseField } from '../../../../platform/http/dto.js';
import { ChoiceField, DateField, IdField, TextField } from '../../../../platform/http/fields.js';
import {
  CHECK_METHODS,
  type CheckMethod,
  WORK_RESULTS,
  type WorkResult,
} from '../../../../shared/checks.js';

export class RecordRightToWorkDto {
  @ChoiceField(WORK_RESULTS) result: WorkResult;
  @ChoiceField(CHECK_METHODS) method: CheckMethod;
  @DateField({ optional: true, description: 'Today, if left out.' }) checkedOn?: string;
  @IdField({ optional: true, description: 'A staff member. The caller, if left out.' })
  checkedBy?: number;

  @DateField({ nullable: true, description: 'The last day on which they may work.' })
  expiresOn?: string | null;

  @TextField('Up to 48 hours a fortnight.', { long: true, nullable: true }) note?: string | null;
}

export class RightToWorkCheckDto extends IdDto {
  @ResponseField(EXAMPLE_TIME) createdAt: Date;
  @ResponseField('conditional', { enum: WORK_RESULTS }) result: WorkResult;
  @ResponseField('vevo', { enum: CHECK_METHODS }) method: CheckMethod;
  @ResponseField('2027-01-15', { format: 'date' }) checkedOn: string;
  @ResponseField(1) checkedBy: number;
  @ResponseField('Mia Tran') checkedByName: string;
  @ResponseField('2028-03-15', { format: 'date', nullable: true }) expiresOn: string | null;
  @ResponseField('Up to 48 hours a fortnight.', { nullable: true }) note: string | null;
}
