import { IdDto, ResponseField } from '../../platform/http/dto.js';
import { OFFER_STATUSES, type OfferStatus } from '../../shared/shortlists.js';

export class OfferDto extends IdDto {
  @ResponseField(80_000, { description: 'Whole dollars a year.' }) salary: number;
  @ResponseField('2027-03-01', { format: 'date' }) startDate: string;
  @ResponseField('Plus super and uncapped commission.', { nullable: true }) terms: string | null;
  @ResponseField('open', { enum: OFFER_STATUSES }) status: OfferStatus;
}
