import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { TokensModule } from '../../core/tokens/tokens.module.js';
import { provideAlerts } from '../../modules/alerts/alert-rules.js';
import { AlertsModule } from '../../modules/alerts/alerts.module.js';
import { CalendarsModule } from '../../modules/calendars/calendars.module.js';
import { BriefsModule } from '../../modules/briefs/briefs.module.js';
import { ResumesModule } from '../../modules/candidates/resumes/resumes.module.js';
import { ContactsModule } from '../../modules/clients/contacts/contacts.module.js';
import { InvoicesModule } from '../../modules/invoices/invoices.module.js';
import { JobsModule } from '../../modules/jobs/jobs.module.js';
import { OffersModule } from '../../modules/offers/offers.module.js';
import { PlacementsModule } from '../../modules/placements/placements.module.js';
import { PresentationsModule } from '../../modules/presentations/presentations.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { MatchesModule } from '../../modules/shortlists/matches.module.js';
import { PortalActionsService } from './portal-actions.service.js';
import { PortalCalendarController } from './portal-calendar.controller.js';
import { PortalDocuments } from './portal-documents.js';
import { PortalHome } from './portal-home.js';
import { PortalInterviewsController } from './portal-interviews.controller.js';
import { PortalInterviewsService } from './portal-interviews.service.js';
import { PortalMatchesController } from './portal-matches.controller.js';
import { PortalReader } from './portal-reader.js';
import { PortalSessionsService } from './portal-sessions.service.js';
import { PortalSignInController } from './portal-sign-in.controller.js';
import { PortalVisits } from './portal-visits.js';
import { PORTAL_ALERTS } from './portal.alerts.js';
import { PortalController } from './portal.controller.js';
import { PORTAL_HISTORY } from './portal.history.js';

@Module({
  imports: [
    InvoicesModule,
    ActivityModule,
    AlertsModule,
    CalendarsModule,
    BriefsModule,
    ContactsModule,
    JobsModule,
    OffersModule,
    PresentationsModule,
    MatchesModule,
    PlacementsModule,
    ProposalsModule,
    ResumesModule,
    SettingsModule,
    TokensModule,
  ],
  controllers: [
    PortalCalendarController,
    PortalSignInController,
    PortalController,
    PortalMatchesController,
    PortalInterviewsController,
  ],
  providers: [
    PortalSessionsService,
    PortalReader,
    PortalHome,
    PortalDocuments,
    PortalVisits,
    PortalActionsService,
    PortalInterviewsService,
    provideHistory(PORTAL_HISTORY),
    provideAlerts(PORTAL_ALERTS),
  ],
  exports: [PortalInterviewsService],
})
export class PortalModule {}
