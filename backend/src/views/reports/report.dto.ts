import { ApiProperty } from '@nestjs/swagger';
import { STAGES } from '../../modules/leads/funnel.js';
import { type Credit, CREDITS } from '../../modules/leads/touches.js';
import { ResponseField } from '../../platform/http/dto.js';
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
  @ResponseField(12, { description: 'How many records.' }) count: number;
  @ResponseField('leads', { enum: ['leads', 'proposals', 'placements', 'invoices'] })
  list: 'leads' | 'proposals' | 'placements' | 'invoices';
  @ApiProperty({ type: 'object', additionalProperties: true, example: { source: 'ad' } })
  filter: Record<string, unknown>;
}

export class AmountDto extends FigureDto {
  @ResponseField(7000_00, { description: 'GST inclusive.' }) totalCents: number;
}

export class StageDto extends FigureDto {
  @ResponseField('booked', { enum: STAGES }) stage: (typeof STAGES)[number];
}

export class OriginDto {
  @ResponseField('solar-sales') name: string;
  @ResponseField(FigureDto, { description: 'Those that came in during the period.' })
  leads: FigureDto;
  @ResponseField(AmountDto, {
    description: 'Payments less refunds during the period, whenever the lead came in.',
  })
  paid: AmountDto;
}

class BandDto extends FigureDto {
  @ResponseField(4, { nullable: true, description: 'Null for the last band.' }) underHours:
    number | null;
}

export class WaitDto {
  @ResponseField(2.5, { nullable: true, decimal: true }) medianHours: number | null;
  @ResponseField([BandDto]) bands: BandDto[];
}

export class MonthDto {
  @ResponseField('2027-03') month: string;
  @ResponseField(AmountDto, { description: 'Issued in it and not void, less their credit notes.' })
  invoiced: AmountDto;
  @ResponseField(AmountDto, { description: 'Payments less refunds in it. It can be below zero.' })
  paid: AmountDto;
  @ResponseField(AmountDto, {
    description: 'The balances of those issued in it that are overdue now.',
  })
  overdue: AmountDto;
}

export class ReportDto {
  @ResponseField('2026-04-01', { format: 'date' }) from: string;
  @ResponseField('2027-03-15', { format: 'date' }) to: string;
  @ResponseField('first', { enum: CREDITS }) credit: Credit;
  @ResponseField([StageDto], { description: 'How far the period’s leads have come, to this day.' })
  funnel: StageDto[];
  @ResponseField([OriginDto], { description: '`none` is for clients who have no lead.' })
  sources: OriginDto[];
  @ResponseField([OriginDto], {
    description: 'By `leadSource`: the 25 with the most paid, then the most leads.',
  })
  campaigns: OriginDto[];
  @ResponseField(WaitDto, { description: 'From an enquiry to staff’s first reply.' })
  toFirstReply: WaitDto;
  @ResponseField(WaitDto, { description: 'From sending a proposal to its signature.' })
  toSignature: WaitDto;
  @ResponseField(WaitDto, { description: 'From signature to confirming a start date.' })
  toHire: WaitDto;
  @ResponseField([MonthDto]) months: MonthDto[];
}
