import { ApiProperty } from '@nestjs/swagger';
import { ResponseField } from '../../platform/http/dto.js';
import { ChoiceField, TextField } from '../../platform/http/fields.js';
import { ProgressOptionsDto } from '../../platform/http/progress.dto.js';
import { DATE_ORDERS, type DateOrder } from './dates.js';

const DECIDERS = ['choice', 'values', 'lastTime', 'layout', 'default'] as const;
const FLAG = ['true', 'false'];

export class ImportOptionsDto extends ProgressOptionsDto {
  @ChoiceField(FLAG, { optional: true, description: 'Say what would happen, and change nothing.' })
  dryRun?: 'true' | 'false';

  @ChoiceField(FLAG, { optional: true, description: 'Also return the skipped rows as CSV.' })
  withSkippedFile?: 'true' | 'false';
}

/** The form's fields beside the file. */
export class ImportChoicesDto {
  @TextField('Sheet1', { nullable: true }) sheet?: string | null;
  @TextField('["fullName","","email"]', { nullable: true, max: 20_000 }) mapping?: string | null;
  @ChoiceField(DATE_ORDERS, { optional: true }) dateOrder?: DateOrder;
}

export class SkippedRowDto {
  @ResponseField(9, { description: 'As a spreadsheet numbers it.' }) row: number;
  @ResponseField('It has no email address.') reason: string;
}

export class WarningDto {
  @ResponseField('Status “Warm” is not one of New, Contacted.')
  message: string;
  @ResponseField(2, { description: 'How many rows it is about.' }) count: number;
  @ApiProperty({ type: [Number], example: [4, 7], description: 'The first ten of them.' })
  rows: number[];
}

export class ExampleRowDto {
  @ResponseField(2) row: number;
  @ResponseField('Jo Citizen') name: string;
  @ResponseField('jo@example.com · 0491 570 156', {
    description: 'For a known record, the fields filled in.',
  })
  detail: string;
  @ResponseField('fills in phone; adds a note to the history', {
    optional: true,
    description: 'For a known record, all that happens to it.',
  })
  change?: string;
}

export class DateColumnDto {
  @ResponseField('Date added') heading: string;
  @ResponseField('createdAt') field: string;
  @ResponseField('dayFirst', { enum: DATE_ORDERS }) order: DateOrder;
  @ResponseField('values', { enum: DECIDERS }) decidedBy: (typeof DECIDERS)[number];
  @ResponseField(false, { description: 'Its own dates do not show their order.' })
  couldBeEither: boolean;
  @ResponseField('“03/04/2026” is 3 April 2026') example: string;
}

export class ImportResultDto {
  @ResponseField(120) created: number;
  @ResponseField(8, { description: 'Known records that gained a value, a note or an unsubscribe.' })
  updated: number;
  @ResponseField(30, { description: 'Rows with nothing to add to a known record.' })
  unchanged: number;
  @ResponseField(2, { description: 'Rows combined with an earlier row about the same person.' })
  repeated: number;
  @ResponseField(3, { description: 'Addresses that had not unsubscribed before.' })
  unsubscribed: number;
  @ResponseField(0, { description: 'Clients that are added for the roles.' })
  createdClients: number;
  @ResponseField([DateColumnDto], { description: 'The columns that have dates all in figures.' })
  dateColumns: DateColumnDto[];
  @ResponseField([SkippedRowDto]) skipped: SkippedRowDto[];
  @ResponseField([WarningDto]) warnings: WarningDto[];
  @ResponseField([ExampleRowDto], { description: 'The first few.' })
  createdExamples: ExampleRowDto[];
  @ResponseField([ExampleRowDto]) updatedExamples: ExampleRowDto[];
  @ResponseField([ExampleRowDto]) createdClientExamples: ExampleRowDto[];
  @ResponseField('Why it was skipped,Row in the first file,…', { optional: true })
  skippedFile?: string;
}

export class ImportColumnDto {
  @ResponseField('E-mail Address') heading: string;
  @ResponseField(['jo@example.com']) examples: string[];
  @ResponseField('email', { description: 'Blank if it is left out.' }) field: string;
  @ResponseField('', { description: 'It differs from `field` where a correction is remembered.' })
  guess: string;
}

export class ImportFieldDto {
  @ResponseField('email') name: string;
  @ResponseField('Email') label: string;
}

export class ImportColumnsDto {
  @ResponseField('text in UTF-8, separated by commas') format: string;
  @ResponseField('Sheet1', { nullable: true }) sheet: string | null;
  @ResponseField(['Sheet1']) sheets: string[];
  @ResponseField(1, { description: '0 if there is none.' }) headingRow: number;
  @ResponseField([ImportColumnDto]) columns: ImportColumnDto[];
  @ResponseField([ImportFieldDto], { description: 'What a column can be mapped to.' })
  fields: ImportFieldDto[];
}

export class ImportProgressDto {
  @ResponseField(40, { nullable: true, description: 'Null if this process is not working on it.' })
  percent: number | null;
}
