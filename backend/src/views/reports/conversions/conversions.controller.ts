import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../../core/access/access.js';
import type { StaffActor } from '../../../core/access/actor.js';
import { Requires } from '../../../core/access/requires.js';
import { asDownload } from '../../../platform/files/files.service.js';
import { Operation } from '../../../platform/http/operation.js';
import { PeriodDto } from '../report.dto.js';
import { ConversionsDto, ConversionsQueryDto } from './conversions.dto.js';
import { ConversionsService } from './conversions.service.js';

/** A conversion joins a lead's click to a fee, so it takes both reports' permissions. */
@ApiTags('Reports')
@Controller('api/admin/reports/conversions')
export class ConversionsController {
  constructor(private readonly conversions: ConversionsService) {}

  @Get()
  @Requires('reports.funnel', 'reports.money')
  @Operation('Count a period’s conversions that Google Ads can and cannot take', ConversionsDto)
  summarise(@Query() query: PeriodDto) {
    return this.conversions.summarise(query);
  }

  @Get('export')
  @Requires('reports.funnel', 'reports.money', 'records.export')
  @Operation('Export a period’s signatures and payments for Google Ads', 'text/csv')
  async export(@Query() query: ConversionsQueryDto, @CurrentStaff() staff: StaffActor) {
    return asDownload(await this.conversions.export(query, staff));
  }
}
