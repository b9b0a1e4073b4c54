import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { CurrentStaff } from '../../core/access/access.js';
import type { StaffActor } from '../../core/access/actor.js';
import { Requires } from '../../core/access/requires.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { Operation } from '../../platform/http/operation.js';
import { can } from '../../shared/permissions.js';
import { leadFigures } from './lead-figures.js';
import { monthFigures } from './month-figures.js';
import { periodOf } from './period.js';
import { ReportDto, ReportQueryDto, type WaitDto } from './report.dto.js';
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
    description:
      'Each figure names a list and a filter that give its records. Without `reports.money` the amounts are empty or zero, and without `reports.funnel` so are the leads and the waiting times.',
  })
  async read(
    @Query() { credit = 'first', ...query }: ReportQueryDto,
    @CurrentStaff() { level }: StaffActor,
  ): Promise<ReportDto> {
    const now = this.clock.now();
    const period = periodOf(query, now, (await this.settings.get('business')).timeZone);
    const shown = { funnel: can(level, 'reports.funnel'), money: can(level, 'reports.money') };
    const wait = async (measure: keyof typeof MEASURES): Promise<WaitDto> =>
      shown.funnel
        ? waitFigures(this.db, period, MEASURES[measure])
        : { medianHours: null, bands: [] };
    const [leads, toFirstReply, toSignature, toHire, months] = await Promise.all([
      leadFigures(this.db, period, credit, shown),
      wait('toFirstReply'),
      wait('toSignature'),
      wait('toHire'),
      shown.money ? monthFigures(this.db, period, now) : [],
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
