import { Module } from '@nestjs/common';
import { ActivityModule } from '../activity/activity.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ContactsModule } from '../contacts/contacts.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { ResumesModule } from '../resumes/resumes.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { TokensModule } from '../tokens/tokens.module.js';
import { PortalActionsService } from './portal-actions.service.js';
import { PortalReader } from './portal-reader.js';
import { PortalSessionsService } from './portal-sessions.service.js';
import { PortalSignInController } from './portal-sign-in.controller.js';
import { PortalController } from './portal.controller.js';

@Module({
  imports: [
    ActivityModule,
    AlertsModule,
    ContactsModule,
    JobsModule,
    MatchesModule,
    PlacementsModule,
    ProposalsModule,
    ResumesModule,
    SettingsModule,
    TokensModule,
  ],
  controllers: [PortalSignInController, PortalController],
  providers: [PortalSessionsService, PortalReader, PortalActionsService],
})
export class PortalModule {}
