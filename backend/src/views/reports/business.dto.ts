import { ApiProperty } from '@nestjs/swagger';
import { FUNNEL_STAGES } from '../../modules/applications/pipeline/furthest-stage.js';
import { ResponseField } from '../../platform/http/dto.js';
import type { Stage } from '../../shared/pipeline.js';

const LISTS = [
  'leads',
  'proposals',
  'placements',
  'invoices',
  'job-roles',
  'applications',
  'client-companies',
] as const;

export const PROMISES = ['reply', 'advert', 'interview', 'shortlist'] as const;

const WITH_GST = { description: 'GST inclusive.' };
const RATE = {
  nullable: true,
  decimal: true,
  description: 'From 0 to 1. Null with none to count.',
};
const FUNNEL_ONLY = { nullable: true, description: 'Null without `reports.funnel`.' };

export class RecordsDto {
  @ResponseField(12, { description: 'How many records.' }) count: number;
  @ResponseField('leads', { enum: LISTS }) list: (typeof LISTS)[number];

  @ApiProperty({
    type: 'object',
    additionalProperties: true,
    example: { id: [7, 3] },
    description: 'Gives the records in that list. One by `id` names at most the newest 500.',
  })
  filter: Record<string, unknown>;
}

/** Its records are roles. */
export class PlacesDto extends RecordsDto {
  @ResponseField(14) places: number;
}

export class PlaceFeesDto extends PlacesDto {
  @ResponseField(7000_00, WITH_GST) totalCents: number;
}

export class HireFeesDto extends RecordsDto {
  @ResponseField(7000_00, WITH_GST) totalCents: number;
}

export class ExpectedFeesDto {
  @ResponseField(PlaceFeesDto, { description: 'In active roles, less any free replacement.' })
  toFill: PlaceFeesDto;
  @ResponseField(HireFeesDto, { description: 'Hires with a fee, and no invoice or a void one.' })
  toInvoice: HireFeesDto;
  @ResponseField(14_000_00, { description: 'Those two together, with GST.' }) totalCents: number;
  @ResponseField(1272_73) gstCents: number;
  @ResponseField(PlaceFeesDto, { description: 'In paused roles. Not in the total.' })
  paused: PlaceFeesDto;
}

export class FillRateDto {
  @ResponseField(PlacesDto, { description: 'In roles first signed in the period.' })
  signed: PlacesDto;
  @ResponseField(PlacesDto, { description: 'By a hire who has not withdrawn or been claimed on.' })
  filled: PlacesDto;
  @ResponseField(PlacesDto, { description: 'Empty, in an active or paused role.' }) open: PlacesDto;
  @ResponseField(PlacesDto, { description: 'Empty, in a role that has ended.' })
  unfilled: PlacesDto;
  @ResponseField(0.75, RATE) rate: number | null;
}

export class ReachedDto extends RecordsDto {
  @ResponseField('screened', { enum: FUNNEL_STAGES }) stage: Stage;
}

export class SourceFunnelDto {
  @ResponseField('seek') source: string;
  @ResponseField([ReachedDto]) stages: ReachedDto[];
}

export class ApplicantFunnelDto {
  @ResponseField([ReachedDto]) all: ReachedDto[];
  @ResponseField([SourceFunnelDto], { description: 'The 25 with the most applicants.' })
  sources: SourceFunnelDto[];
}

export class MemberFiguresDto {
  @ResponseField(3, { nullable: true, description: 'Null for what is credited to nobody.' })
  staffId: number | null;
  @ResponseField('Mia Tran', { nullable: true }) name: string | null;
  @ResponseField(true) isActive: boolean;
  @ResponseField(RecordsDto, FUNNEL_ONLY) leads: RecordsDto | null;
  @ResponseField(RecordsDto, FUNNEL_ONLY) answered: RecordsDto | null;
  @ResponseField(2.5, { nullable: true, decimal: true }) medianReplyHours: number | null;
  @ResponseField(RecordsDto, FUNNEL_ONLY) sent: RecordsDto | null;
  @ResponseField(RecordsDto, FUNNEL_ONLY) signed: RecordsDto | null;
  @ResponseField(RecordsDto, FUNNEL_ONLY) screens: RecordsDto | null;
  @ResponseField(RecordsDto, FUNNEL_ONLY) shortlists: RecordsDto | null;
  @ResponseField(RecordsDto) hires: RecordsDto;
  @ResponseField(7000_00, {
    nullable: true,
    description: 'With GST. Null without `reports.money`.',
  })
  feeCents: number | null;
}

export class TeamFiguresDto {
  @ResponseField([MemberFiguresDto]) members: MemberFiguresDto[];
}

export class PromiseFiguresDto {
  @ResponseField('reply', { enum: PROMISES }) promise: (typeof PROMISES)[number];
  @ResponseField(RecordsDto) kept: RecordsDto;
  @ResponseField(RecordsDto) missed: RecordsDto;
  @ResponseField(RecordsDto, { description: 'Not yet due, so not in the rate.' })
  pending: RecordsDto;
  @ResponseField(0.9, RATE) rate: number | null;
}

export class PromisesKeptDto {
  @ResponseField([PromiseFiguresDto]) promises: PromiseFiguresDto[];
}

const COST = { nullable: true, description: 'Null with no spend, or none to divide it among.' };

export class CostsDto {
  @ResponseField(1200_00, { description: 'The period’s share, by days.' }) spendCents: number;
  @ResponseField(RecordsDto, FUNNEL_ONLY) leads: RecordsDto | null;
  @ResponseField(RecordsDto, { description: 'Whose first lead is one of those, and who signed.' })
  clients: RecordsDto;
  @ResponseField(RecordsDto, { description: 'Those clients’, to this day.' }) hires: RecordsDto;
  @ResponseField(7000_00, WITH_GST) feeCents: number;
  @ResponseField(600_00, COST) perClientCents: number | null;
  @ResponseField(300_00, COST) perHireCents: number | null;
}

export class CampaignCostDto extends CostsDto {
  @ResponseField('solar-sales') name: string;
}

export class CampaignCostsDto {
  @ResponseField([CampaignCostDto], { description: 'All that have spend, then 25 of the rest.' })
  campaigns: CampaignCostDto[];
  @ResponseField(CostsDto, { description: 'The campaigns that have spend, together.' })
  withSpend: CostsDto;
  @ResponseField(CostsDto, { description: 'All spend, and all the period’s leads.' }) all: CostsDto;
}
