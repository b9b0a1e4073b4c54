import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { limitReads } from '../../platform/http/route-limit.js';
import { type AccessLevel, can } from '../../shared/permissions.js';
import { leadFigures } from './lead-figures.js';
import { monthFigures } from './month-figures.js';
import { periodOf } from './period.js';
import { ReportQueryDto, ReportDto, WaitDto } from './report.dto.js';
import { MEASURES, waitFigures } from './wait-figures.js';

@Injectable()
export class ReportsService {
  private readonly limit = limitReads();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  async read(
    { credit = 'first', ...query }: ReportQueryDto,
    level: AccessLevel,
  ): Promise<ReportDto> {
    const now = this.clock.now();
    const period = periodOf(query, now, (await this.settings.get('business')).timeZone);
    const shown = { funnel: can(level, 'reports.funnel'), money: can(level, 'reports.money') };
    const wait = async (measure: keyof typeof MEASURES): Promise<WaitDto> =>
      shown.funnel
        ? this.limit(waitFigures, this.db, period, MEASURES[measure])
        : { medianHours: null, bands: [] };
    const [leads, toFirstReply, toSignature, toHire, months] = await Promise.all([
      this.limit(leadFigures, this.db, period, credit, shown),
      wait('toFirstReply'),
      wait('toSignature'),
      wait('toHire'),
      shown.money ? this.limit(monthFigures, this.db, period, now) : [],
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
