import { ApiProperty } from '@nestjs/swagger';
import { Shown } from '../../platform/http/dto.js';
import { ChoiceField, TextField } from '../../platform/http/fields.js';

const FLAG = ['true', 'false'];

export class ImportOptionsDto {
  @ChoiceField(FLAG, { optional: true, description: 'Say what would happen, and change nothing.' })
  dryRun?: 'true' | 'false';

  @ChoiceField(FLAG, { optional: true, description: 'Also answer the skipped rows as CSV.' })
  withSkippedFile?: 'true' | 'false';

  @TextField('7c9e6679', {
    optional: true,
    description: 'Any name, by which to ask for its progress.',
  })
  progressId?: string;
}

/** The form's fields beside the file. */
export class ImportChoicesDto {
  @TextField('Sheet1', { nullable: true }) sheet?: string | null;
  @TextField('["fullName","","email"]', { nullable: true, max: 20_000 }) mapping?: string | null;
}

export class SkippedRowDto {
  @Shown(9, { description: 'As a spreadsheet numbers it.' }) row: number;
  @Shown('It has no email address.') reason: string;
}

export class WarningDto {
  @Shown('Status “Warm” is not one of New, Contacted.')
  message: string;
  @Shown(2, { description: 'How many rows it is about.' }) count: number;
  @ApiProperty({ type: [Number], example: [4, 7], description: 'The first ten of them.' })
  rows: number[];
}

export class ExampleRowDto {
  @Shown(2) row: number;
  @Shown('Jo Citizen') name: string;
  @Shown('jo@example.com · 0491 570 156', {
    description: 'For a known record, the fields filled in.',
  })
  detail: string;
}

export class ImportResultDto {
  @Shown(120) created: number;
  @Shown(8, { description: 'Known records that had a blank filled in.' }) updated: number;
  @Shown(30, { description: 'Rows with nothing to add to a known record.' }) unchanged: number;
  @Shown(2, { description: 'Rows combined with an earlier row about the same person.' })
  repeated: number;
  @Shown([SkippedRowDto]) skipped: SkippedRowDto[];
  @Shown([WarningDto]) warnings: WarningDto[];
  @Shown([ExampleRowDto], { description: 'The first few.' }) createdExamples: ExampleRowDto[];
  @Shown([ExampleRowDto]) updatedExamples: ExampleRowDto[];
  @Shown('Why it was skipped,Row in the first file,…', { optional: true }) skippedFile?: string;
}

export class ImportColumnDto {
  @Shown('E-mail Address') heading: string;
  @Shown(['jo@example.com']) examples: string[];
  @Shown('email', { description: 'Blank if it is left out.' }) field: string;
}

export class ImportFieldDto {
  @Shown('email') name: string;
  @Shown('Email') label: string;
}

export class ImportColumnsDto {
  @Shown('text in UTF-8, separated by commas') format: string;
  @Shown('Sheet1', { nullable: true }) sheet: string | null;
  @Shown(['Sheet1']) sheets: string[];
  @Shown(1, { description: '0 if there is none.' }) headingRow: number;
  @Shown([ImportColumnDto]) columns: ImportColumnDto[];
  @Shown([ImportFieldDto], { description: 'What a column can be mapped to.' })
  fields: ImportFieldDto[];
}

export class ImportProgressDto {
  @Shown(40, { nullable: true, description: 'Null if this process is not working on it.' })
  percent: number | null;
}
