import { type DynamicModule, Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { ThrottlerGuard } from '@nestjs/throttler';
import { BinModule } from '../../core/bin/bin.module.js';
import { EventsModule } from '../../core/events/events.module.js';
import { RecordsModule } from '../../core/records/record-registry.js';
import { RequestsModule } from '../../core/requests/requests.module.js';
import { TasksModule } from '../../core/tasks/tasks.module.js';
import { BackupModule } from '../../data-tools/backup/backup.module.js';
import { ExportsModule } from '../../data-tools/exports/exports.module.js';
import { ImportsModule } from '../../data-tools/imports/imports.module.js';
import { MergeModule } from '../../data-tools/merge/merge.module.js';
import { NotesModule } from '../../data-tools/notes/notes.module.js';
import { PrivacyModule } from '../../data-tools/privacy/privacy.module.js';
import { RestoreModule } from '../../data-tools/restore/restore.module.js';
import { ArchivesModule } from '../../data-tools/resume-archives/archives.module.js';
import { SelectionModule } from '../../data-tools/selection/selection.module.js';
import { TagsModule } from '../../data-tools/tags/tags.module.js';
import { AlertsModule } from '../../modules/alerts/alerts.module.js';
import { AnswersModule } from '../../modules/answers/answers.module.js';
import { ApiKeysModule } from '../../modules/api-keys/api-keys.module.js';
import { ApplicationsModule } from '../../modules/applications/applications.module.js';
import { AuthModule } from '../../modules/auth/auth.module.js';
import { StaffGuard } from '../../modules/auth/staff.guard.js';
import { BookingsModule } from '../../modules/bookings/bookings.module.js';
import { BriefsModule } from '../../modules/briefs/briefs.module.js';
import { CalendarsModule } from '../../modules/calendars/calendars.module.js';
import { CallsModule } from '../../modules/calls/calls.module.js';
import { SpendModule } from '../../modules/campaign-spend/spend.module.js';
import { CandidatesModule } from '../../modules/candidates/candidates.module.js';
import { ChecksModule } from '../../modules/candidates/checks/checks.module.js';
import { ResumesModule } from '../../modules/candidates/resumes/resumes.module.js';
import { ChasingModule } from '../../modules/chasing/chasing.module.js';
import { ClientsModule } from '../../modules/clients/clients.module.js';
import { GuaranteesModule } from '../../modules/guarantees/guarantees.module.js';
import { ConversationsModule } from '../../modules/conversations/conversations.module.js';
import { FollowUpsModule } from '../../modules/follow-ups/follow-ups.module.js';
import { HandOverModule } from '../../modules/hand-over/hand-over.module.js';
import { InvoicesModule } from '../../modules/invoices/invoices.module.js';
import { JobsModule } from '../../modules/jobs/jobs.module.js';
import { LeadsModule } from '../../modules/leads/leads.module.js';
import { MailboxesModule } from '../../modules/mailboxes/mailboxes.module.js';
import { OffersModule } from '../../modules/offers/offers.module.js';
import { PhoneScreensModule } from '../../modules/phone-screens/phone-screens.module.js';
import { PlacementsModule } from '../../modules/placements/placements.module.js';
import { PresentationsModule } from '../../modules/presentations/presentations.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { SequencesModule } from '../../modules/sequences/sequences.module.js';
import { MatchesModule } from '../../modules/shortlists/matches.module.js';
import { SourcesModule } from '../../modules/sources/sources.module.js';
import { TemplatesModule } from '../../modules/templates/templates.module.js';
import { TestimonialsModule } from '../../modules/testimonials/testimonials.module.js';
import { StripeModule } from '../../modules/stripe/stripe.module.js';
import { WebhooksModule } from '../../modules/webhooks/webhooks.module.js';
import { XeroModule } from '../../modules/xero/xero.module.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { DatabaseModule } from '../../platform/database/database.module.js';
import { DefaultRouteLimit } from '../../platform/http/route-limit.js';
import { validation } from '../../platform/http/validation.js';
import { ApplicantModule } from '../../views/applicant/applicant.module.js';
import { CalendarModule } from '../../views/calendar/calendar.module.js';
import { ChangesModule } from '../../views/changes/changes.module.js';
import { InterviewPageModule } from '../../views/interview/interview-page.module.js';
import { ListsModule } from '../../views/lists/lists.module.js';
import { PayModule } from '../../views/pay/pay.module.js';
import { PortalModule } from '../../views/portal/portal.module.js';
import { ReportsModule } from '../../views/reports/reports.module.js';
import { ReviewModule } from '../../views/review/review.module.js';
import { SearchModule } from '../../views/search/search.module.js';
import { SiteModule } from '../../views/site/site.module.js';
import { TodayModule } from '../../views/today/today.module.js';
import { ErrorFilter } from './error.filter.js';
import { HealthController } from './health.controller.js';
import { rateLimitFor } from './rate-limit.js';
import { RECORDS } from './records.js';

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
        EventsModule,
        RecordsModule.of(RECORDS),
        TasksModule,
        RequestsModule,
        BinModule,

        ExportsModule,
        SelectionModule,
        TagsModule,
        ListsModule,
        MergeModule,
        AuthModule,
        ApiKeysModule,
        StripeModule,
        WebhooksModule,
        XeroModule,
        LeadsModule,
        ClientsModule,
        ProposalsModule,
        JobsModule,
        CandidatesModule,
        ResumesModule,
        ChecksModule,
        ApplicationsModule,
        AnswersModule,
        ApplicantModule,
        MatchesModule,
        PresentationsModule,
        OffersModule,
        BriefsModule,
        InterviewPageModule,
        BookingsModule,
        CalendarsModule,
        PlacementsModule,
        InvoicesModule,
        ChasingModule,
        TemplatesModule,
        FollowUpsModule,
        CallsModule,
        PhoneScreensModule,
        GuaranteesModule,
        HandOverModule,
        TestimonialsModule,
        SequencesModule,
        ConversationsModule,
        SourcesModule,
        MailboxesModule,
        NotesModule,
        PayModule,
        PortalModule,
        CalendarModule,
        ReportsModule,
        SpendModule,
        AlertsModule,
        TodayModule,
        SearchModule,
        ChangesModule,
        ReviewModule,
        ImportsModule,
        ArchivesModule,
        PrivacyModule,
        RestoreModule,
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
