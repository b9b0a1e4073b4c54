import { type DynamicModule, Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { ThrottlerGuard } from '@nestjs/throttler';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { StaffGuard } from '../auth/staff.guard.js';
import { BackupModule } from '../backup/backup.module.js';
import { BookingsModule } from '../bookings/bookings.module.js';
import { CalendarModule } from '../calendar/calendar.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { Clock } from '../common/clock.js';
import { Config } from '../common/config.js';
import { DefaultRouteLimit } from '../common/route-limit.js';
import { validation } from '../common/validation.js';
import { DatabaseModule } from '../database/database.module.js';
import { ExportsModule } from '../exports/exports.module.js';
import { ImportsModule } from '../imports/imports.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { MergeModule } from '../merge/merge.module.js';
import { NotesModule } from '../notes/notes.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { PortalModule } from '../portal/portal.module.js';
import { PrivacyModule } from '../privacy/privacy.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { ReportsModule } from '../reports/reports.module.js';
import { ResumesModule } from '../resumes/resumes.module.js';
import { SearchModule } from '../search/search.module.js';
import { SiteModule } from '../site/site.module.js';
import { TodayModule } from '../today/today.module.js';
import { ErrorFilter } from './error.filter.js';
import { HealthController } from './health.controller.js';
import { rateLimitFor } from './rate-limit.js';

export interface AppOptions {
  config: Config;
  databaseUrl: string;
  clock?: Clock;
  /** False leaves scheduled tasks to be run by hand, as tests do. */
  runsSchedules?: boolean;
}

@Global()
@Module({})
export class AppModule {
  static with({
    config,
    databaseUrl,
    clock = new Clock(),
    runsSchedules = true,
  }: AppOptions): DynamicModule {
    return {
      module: AppModule,
      imports: [
        DatabaseModule.forUrl(databaseUrl, config.databaseTimeout),
        ...(runsSchedules ? [ScheduleModule.forRoot()] : []),
        rateLimitFor(config),
        // First, or `leads/export` and `leads/duplicates` would be taken for `leads/:id`.
        ExportsModule,
        MergeModule,
        AuthModule,
        LeadsModule,
        ClientsModule,
        ProposalsModule,
        JobsModule,
        CandidatesModule,
        ResumesModule,
        ApplicationsModule,
        MatchesModule,
        BookingsModule,
        PlacementsModule,
        NotesModule,
        PortalModule,
        CalendarModule,
        ReportsModule,
        AlertsModule,
        TodayModule,
        SearchModule,
        ImportsModule,
        PrivacyModule,
        BackupModule,
        SiteModule,
      ],
      controllers: [HealthController],
      providers: [
        { provide: Config, useValue: config },
        { provide: Clock, useValue: clock },
        { provide: APP_GUARD, useClass: StaffGuard },
        { provide: APP_GUARD, useClass: ThrottlerGuard },
        { provide: APP_INTERCEPTOR, useClass: DefaultRouteLimit },
        { provide: APP_PIPE, useValue: validation },
        { provide: APP_FILTER, useClass: ErrorFilter },
      ],
      exports: [Config, Clock],
    };
  }
}
