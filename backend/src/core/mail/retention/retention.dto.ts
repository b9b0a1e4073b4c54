import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { NumberField, Satisfies, UpdatedAtField } from '../../../platform/http/fields.js';
import { MAIL_RETENTION } from '../../../shared/mail-retention.js';

const PERIODS = [...MAIL_RETENTION.keys()];

export class UpdateMailRetentionDto {
  @Satisfies((days: number) => MAIL_RETENTION.has(days), `must be one of: ${PERIODS.join(', ')}`)
  @NumberField(365, {
    min: Math.min(...PERIODS),
    max: Math.max(...PERIODS),
    nullable: true,
    description: `Days from when each was sent: ${PERIODS.join(', ')}. Null keeps their text.`,
  })
  sentMailDays?: number | null;

  @UpdatedAtField() updatedAt?: string;
}

export class MailRetentionChoiceDto {
  @ResponseField(365) days: number;
  @ResponseField(1200, { description: 'How many are already older, and still have their text.' })
  due: number;
}

export class MailRetentionDto {
  @ResponseField(365, { nullable: true }) sentMailDays: number | null;
  @ResponseField([MailRetentionChoiceDto]) choices: MailRetentionChoiceDto[];
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}
