import { Module } from '@nestjs/common';
import { ActivityModule } from '../activity/activity.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { ErasureService } from './erasure.service.js';
import { HiringData } from './hiring-data.js';
import { HoldingsService } from './holdings.service.js';
import { PlacementData } from './placement-data.js';
import { PrivacyController } from './privacy.controller.js';

@Module({
  imports: [ActivityModule, MatchesModule, ProposalsModule, SettingsModule],
  controllers: [PrivacyController],
  providers: [PlacementData, HoldingsService, ErasureService, HiringData],
})
export class PrivacyModule {}
