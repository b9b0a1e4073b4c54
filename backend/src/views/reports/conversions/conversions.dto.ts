import { ResponseField } from '../../../platform/http/dto.js';
import { ChoiceField } from '../../../platform/http/fields.js';
import { RecordsDto } from '../business.dto.js';
import { PeriodDto } from '../report.dto.js';

export const FILES = ['gclid', 'braid'] as const;
export type ConversionFile = (typeof FILES)[number];

export const OUTCOMES = [...FILES, 'no_click', 'too_old', 'bad_click', 'too_soon'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export class ConversionsQueryDto extends PeriodDto {
  @ChoiceField(FILES, {
    optional: true,
    description: 'By default `gclid`. `braid` has the clicks with only a `gbraid` or `wbraid`.',
  })
  file?: ConversionFile;
}

export class ConversionOutcomeDto {
  @ResponseField('gclid', {
    enum: OUTCOMES,
    description: 'The file that they are in, or why they are in neither.',
  })
  outcome: Outcome;
  @ResponseField(RecordsDto) signed: RecordsDto;
  @ResponseField(RecordsDto) paid: RecordsDto;
}

export class ConversionsDto {
  @ResponseField([ConversionOutcomeDto]) outcomes: ConversionOutcomeDto[];
}
