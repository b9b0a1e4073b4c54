import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { MatchesModule } from '../../modules/shortlists/matches.module.js';
import { ErasureService } from './erasure.service.js';
import { HiringData } from './hiring-data.js';
import { HoldingsService } from './holdings.service.js';
import { PlacementData } from './placement-data.js';
import { PrivacyController } from './privacy.controller.js';
import { PRIVACY_HISTORY } from './privacy.events.js';

@Module({
  imports: [ActivityModule, MatchesModule, ProposalsModule, SettingsModule],
  controllers: [PrivacyController],
  providers: [
    PlacementData,
    HoldingsService,
    ErasureService,
    HiringData,
    provideHistory(PRIVACY_HISTORY),
  ],
})
export class PrivacyModule {}
