import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { Requires } from '../../core/access/requires.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { Operation } from '../../platform/http/operation.js';
import { leadFigures } from './lead-figures.js';
import { monthFigures } from './month-figures.js';
import { periodOf } from './period.js';
import { ReportDto, ReportQueryDto } from './report.dto.js';
import { MEASURES, waitFigures } from './wait-figures.js';

@ApiTags('Reports')
@Controller('api/admin/reports')
export class ReportsController {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  @Get()
  @Requires('console.use')
  @Operation('Read the reports for a period', ReportDto, {
    description: 'Each figure names a list and a filter that give its records.',
  })
  async read(@Query() { credit = 'first', ...query }: ReportQueryDto): Promise<ReportDto> {
    const now = this.clock.now();
    const period = periodOf(query, now, (await this.settings.get('business')).timeZone);
    const [leads, toFirstReply, toSignature, toHire, months] = await Promise.all([
      leadFigures(this.db, period, credit),
      waitFigures(this.db, period, MEASURES.toFirstReply),
      waitFigures(this.db, period, MEASURES.toSignature),
      waitFigures(this.db, period, MEASURES.toHire),
      monthFigures(this.db, period, now),
    ]);
    return {
      from: period.from,
      to: period.to,
      credit,
      ...leads,
      toFirstReply,
      toSignature,
      toHire,
      months,
    };
  }
}
