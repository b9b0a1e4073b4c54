import { ApiProperty } from '@nestjs/swagger';
import { STAGES } from '../../modules/leads/funnel.js';
import { type Credit, CREDITS } from '../../modules/leads/touches.js';
import { Shown } from '../../platform/http/dto.js';
import { ChoiceField, DateField } from '../../platform/http/fields.js';

export class PeriodDto {
  @DateField({
    optional: true,
    description: 'By default, the start of the month 11 months before `to`.',
  })
  from?: string;
  @DateField({ optional: true, description: 'By default today. Both days are in the period.' })
  to?: string;
}

export class ReportQueryDto extends PeriodDto {
  @ChoiceField(CREDITS, {
    optional: true,
    description:
      'Whether `sources` and `campaigns` credit the first form, by default, or the last.',
  })
  credit?: Credit;
}

/** A figure, and the list that holds the records behind it. */
export class FigureDto {
  @Shown(12, { description: 'How many records.' }) count: number;
  @Shown('leads', { enum: ['leads', 'proposals', 'placements', 'invoices'] })
  list: 'leads' | 'proposals' | 'placements' | 'invoices';
  @ApiProperty({ type: 'object', additionalProperties: true, example: { source: 'ad' } })
  filter: Record<string, unknown>;
}

export class AmountDto extends FigureDto {
  @Shown(7000_00, { description: 'GST inclusive.' }) totalCents: number;
}

export class StageDto extends FigureDto {
  @Shown('booked', { enum: STAGES }) stage: (typeof STAGES)[number];
}

export class OriginDto {
  @Shown('solar-sales') name: string;
  @Shown(FigureDto, { description: 'Those that came in during the period.' }) leads: FigureDto;
  @Shown(AmountDto, { description: 'Paid during the period, whenever the lead came in.' })
  paid: AmountDto;
}

class BandDto extends FigureDto {
  @Shown(4, { nullable: true, description: 'Null for the last band.' }) underHours: number | null;
}

export class WaitDto {
  @Shown(2.5, { nullable: true, decimal: true }) medianHours: number | null;
  @Shown([BandDto]) bands: BandDto[];
}

export class MonthDto {
  @Shown('2027-03') month: string;
  @Shown(AmountDto, { description: 'Issued in it, and not void.' }) invoiced: AmountDto;
  @Shown(AmountDto, { description: 'Paid in it.' }) paid: AmountDto;
  @Shown(AmountDto, { description: 'Issued in it, and overdue now.' }) overdue: AmountDto;
}

export class ReportDto {
  @Shown('2026-04-01', { format: 'date' }) from: string;
  @Shown('2027-03-15', { format: 'date' }) to: string;
  @Shown('first', { enum: CREDITS }) credit: Credit;
  @Shown([StageDto], { description: 'How far the period’s leads have come, to this day.' })
  funnel: StageDto[];
  @Shown([OriginDto], { description: '`none` is for clients who have no lead.' })
  sources: OriginDto[];
  @Shown([OriginDto], {
    description: 'By `leadSource`: the 25 with the most paid, then the most leads.',
  })
  campaigns: OriginDto[];
  @Shown(WaitDto, { description: 'From an enquiry to staff’s first reply.' }) toFirstReply: WaitDto;
  @Shown(WaitDto, { description: 'From sending a proposal to its signature.' })
  toSignature: WaitDto;
  @Shown(WaitDto, { description: 'From signature to confirming a start date.' }) toHire: WaitDto;
  @Shown([MonthDto]) months: MonthDto[];
}
