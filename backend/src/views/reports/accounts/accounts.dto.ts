import { ResponseField } from '../../../platform/http/dto.js';
import { DateField } from '../../../platform/http/fields.js';
import { RecordsDto } from '../business.dto.js';

const DATE = { format: 'date' };

export class AgedQueryDto {
  @DateField({ optional: true, description: 'Balances at the end of this day. By default today.' })
  on?: string;
}

export class OwedDto extends RecordsDto {
  @ResponseField(3500_00, { description: 'GST inclusive, and never below zero.' })
  totalCents: number;
}

export class AgedFiguresDto {
  @ResponseField(OwedDto) notYetDue: OwedDto;
  @ResponseField(OwedDto) days1To30: OwedDto;
  @ResponseField(OwedDto) days31To60: OwedDto;
  @ResponseField(OwedDto) days61To90: OwedDto;
  @ResponseField(OwedDto) over90: OwedDto;
  @ResponseField(OwedDto, { description: 'The five ages together.' }) owing: OwedDto;
  @ResponseField(OwedDto, { description: 'What you owe the client. It is not taken off `owing`.' })
  owedBack: OwedDto;
}

export class AgedClientDto extends AgedFiguresDto {
  @ResponseField(2) clientCompanyId: number;
  @ResponseField('Sunward Solar') clientName: string;
}

export class AgedReceivablesDto {
  @ResponseField('2027-03-15', DATE) on: string;
  @ResponseField([AgedClientDto], { description: 'Those with a balance, the most owing first.' })
  clients: AgedClientDto[];
  @ResponseField(AgedFiguresDto) total: AgedFiguresDto;
}

export class GstFiguresDto extends RecordsDto {
  @ResponseField(7000_00, { description: 'Total sales (G1), GST inclusive. It can be below zero.' })
  salesCents: number;
  @ResponseField(636_36, { description: 'GST on sales (1A).' }) gstCents: number;
}

export class QuarterDto {
  @ResponseField('2027-01-01', DATE) from: string;
  @ResponseField('2027-03-31', DATE) to: string;
  @ResponseField('Jan–Mar 2027') name: string;
  @ResponseField('2026–27') financialYear: string;
  @ResponseField(3, { description: 'July to September is 1.' }) quarter: number;
  @ResponseField(false) hasEnded: boolean;
  @ResponseField(GstFiguresDto, {
    description: 'Invoices less credit notes, by date of issue. A void counts on its own day.',
  })
  accruals: GstFiguresDto;
  @ResponseField(GstFiguresDto, {
    description:
      'Payments less refunds, by the day paid, without overpayments. A credit on money already paid counts when it is refunded.',
  })
  cash: GstFiguresDto;
}

export class GstDto {
  @ResponseField([QuarterDto], {
    description: 'Each whole quarter that the period touches and that has begun, oldest first.',
  })
  quarters: QuarterDto[];
}
