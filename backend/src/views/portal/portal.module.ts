import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { TokensModule } from '../../core/tokens/tokens.module.js';
import { AlertsModule } from '../../modules/alerts/alerts.module.js';
import { ResumesModule } from '../../modules/candidates/resumes/resumes.module.js';
import { ContactsModule } from '../../modules/clients/contacts/contacts.module.js';
import { JobsModule } from '../../modules/jobs/jobs.module.js';
import { PlacementsModule } from '../../modules/placements/placements.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { MatchesModule } from '../../modules/shortlists/matches.module.js';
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
