import {
  DateField,
  FlagField,
  IdField,
  NumberField,
  TextField,
} from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';

export class MakeOfferDto {
  @NumberField(80_000, {
    min: 1_000,
    max: LIMITS.salaryMax,
    isSalary: true,
    message: 'Enter the base salary for a year, such as $80,000',
    description: 'Whole dollars a year.',
  })
  salary: number;

  @DateField({}) startDate: string;

  @TextField('Plus super and uncapped commission.', {
    long: true,
    nullable: true,
    max: 2_000,
    description: 'The candidate reads it.',
  })
  terms?: string | null;
}

export class AnswerOfferDto {
  @IdField({ description: 'The one that they read.' }) offerId: number;
  @FlagField({}) isAccepted: boolean;

  @FlagField({
    optional: true,
    description: 'On accepting, mails the client their email and phone.',
  })
  sharesContactDetails?: boolean;

  @TextField('I have taken another job.', {
    long: true,
    nullable: true,
    description: 'Only staff read it.',
  })
  message?: string | null;
}
