import { RecordDto, ResponseField } from '../../platform/http/dto.js';
import { DateField, EditOf, NumberField, TextField } from '../../platform/http/fields.js';
import { LIMITS } from '../../shared/limits.js';

export class CreateSpendDto {
  @TextField('solar-sales', { description: 'A lead’s `leadSource`, in any case.' })
  campaign: string;

  @DateField({}) startsOn: string;
  @DateField({ description: 'The last day, which is included.' }) endsOn: string;

  @NumberField(1200_00, { min: 1, max: LIMITS.spendMaxCents, description: 'GST inclusive.' })
  amountCents: number;
}

export class UpdateSpendDto extends EditOf(CreateSpendDto) {}

export class SpendDto extends RecordDto {
  @ResponseField('solar-sales') campaign: string;
  @ResponseField('2027-03-01', { format: 'date' }) startsOn: string;
  @ResponseField('2027-03-31', { format: 'date' }) endsOn: string;
  @ResponseField(1200_00, { description: 'GST inclusive.' }) amountCents: number;
}

export class CampaignNameDto {
  @ResponseField('solar-sales') name: string;
}
