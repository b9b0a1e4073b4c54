import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Operation } from '../../platform/http/operation.js';
import { BusinessReportsService } from './business-reports.service.js';
import {
  ApplicantFunnelDto,
  CampaignCostsDto,
  ExpectedFeesDto,
  FillRateDto,
  PromisesKeptDto,
  TeamFiguresDto,
} from './business.dto.js';
import { PeriodDto } from './report.dto.js';

@ApiTags('Reports')
@Controller('api/admin/reports')
export class BusinessReportsController {
  constructor(private readonly reports: BusinessReportsService) {}

  @Get('expected-fees')
  @Requires('reports.money')
  @Operation('Read the fees expected from signed roles, as they stand now', ExpectedFeesDto)
  expectedFees() {
    return this.reports.expectedFees();
  }

  @Get('fill-rate')
  @Requires('reports.funnel')
  @Operation('Read the fill rate of the roles signed in a period', FillRateDto)
  fillRate(@Query() query: PeriodDto) {
    return this.reports.fillRate(query);
  }

  @Get('applicants')
  @Requires('reports.funnel')
  @Operation('Read how far a period’s applicants got, by source', ApplicantFunnelDto)
  applicants(@Query() query: PeriodDto) {
    return this.reports.applicants(query);
  }

  @Get('team')
  @Requires('console.use')
  @Operation('Read each member’s figures for a period', TeamFiguresDto)
  team(@Query() query: PeriodDto, @CurrentStaff() { level }: StaffActor) {
    return this.reports.team(query, level);
  }

  @Get('promises')
  @Requires('reports.funnel')
  @Operation('Read the promises kept to a period’s enquiries and signed roles', PromisesKeptDto)
  promises(@Query() query: PeriodDto) {
    return this.reports.promises(query);
  }

  @Get('campaign-costs')
  @Requires('reports.money')
  @Operation('Read the cost of a client and of a hire, by campaign', CampaignCostsDto)
  campaignCosts(@Query() query: PeriodDto, @CurrentStaff() { level }: StaffActor) {
    return this.reports.campaignCosts(query, level);
  }
}
