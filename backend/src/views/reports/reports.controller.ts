import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { Operation } from '../../platform/http/operation.js';
import { ReportDto, ReportQueryDto } from './report.dto.js';
import { ReportsService } from './reports.service.js';

@ApiTags('Reports')
@Controller('api/admin/reports')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Get()
  @Requires('console.use')
  @Operation('Read the reports for a period', ReportDto, {
    description:
      'Each figure names a list and a filter that give its records. Without `reports.money` the amounts are empty or zero, and without `reports.funnel` so are the leads and the waiting times.',
  })
  read(@Query() query: ReportQueryDto, @CurrentStaff() { level }: StaffActor): Promise<ReportDto> {
    return this.reports.read(query, level);
  }
}
