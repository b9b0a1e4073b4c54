import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { PhoneScreensModule } from '../phone-screens/phone-screens.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { MatchesModule } from '../shortlists/matches.module.js';
import { BriefLinkController } from './brief-link.controller.js';
import { BriefReader } from './brief-reader.js';
import { Brief } from './brief.entity.js';
import { BriefsController } from './briefs.controller.js';
import { BRIEF_ALERTS, BRIEF_HISTORY } from './briefs.events.js';
import { BriefsService } from './briefs.service.js';
import { RoleRequest } from './role-request.entity.js';
import { RoleRequestsService } from './role-requests.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Brief, RoleRequest]),
    ActivityModule,
    AlertsModule,
    JobsModule,
    MatchesModule,
    PhoneScreensModule,
    ProposalsModule,
    SettingsModule,
  ],
  controllers: [BriefsController, BriefLinkController],
  providers: [
    BriefReader,
    BriefsService,
    RoleRequestsService,
    provideHistory(BRIEF_HISTORY),
    provideAlerts(BRIEF_ALERTS),
  ],
  exports: [BriefsService, RoleRequestsService],
})
export class BriefsModule {}
