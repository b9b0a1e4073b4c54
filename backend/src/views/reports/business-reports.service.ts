import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { BusinessCalendar } from '../../core/settings/business-calendar.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Clock } from '../../platform/clock.js';
import { limitReads } from '../../platform/http/route-limit.js';
import { type AccessLevel, can } from '../../shared/permissions.js';
import { applicantFunnel } from './applicant-funnel.js';
import { campaignCosts } from './campaign-costs.js';
import { expectedFees } from './expected-fees.js';
import { fillRate } from './fill-rate.js';
import { periodOf } from './period.js';
import { promisesKept } from './promises-kept.js';
import type { PeriodDto } from './report.dto.js';
import { teamFigures } from './team-figures.js';

const shownTo = (level: AccessLevel) => ({
  funnel: can(level, 'reports.funnel'),
  money: can(level, 'reports.money'),
});

/** The overview asks for several of these at once, so they share their connections. */
@Injectable()
export class BusinessReportsService {
  private readonly limit = limitReads();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
  ) {}

  expectedFees() {
    return this.limit(expectedFees, this.db);
  }

  async fillRate(query: PeriodDto) {
    return this.limit(fillRate, this.db, await this.period(query));
  }

  async applicants(query: PeriodDto) {
    return this.limit(applicantFunnel, this.db, await this.period(query));
  }

  async team(query: PeriodDto, level: AccessLevel) {
    return this.limit(teamFigures, this.db, await this.period(query), shownTo(level));
  }

  async promises(query: PeriodDto) {
    const calendar = await BusinessCalendar.of(await this.settings.get('business'));
    return promisesKept(this.db, await this.period(query), this.clock.now(), calendar, this.limit);
  }

  async campaignCosts(query: PeriodDto, level: AccessLevel) {
    return this.limit(campaignCosts, this.db, await this.period(query), shownTo(level));
  }

  private async period(query: PeriodDto) {
    return periodOf(query, this.clock.now(), (await this.settings.get('business')).timeZone);
  }
}
