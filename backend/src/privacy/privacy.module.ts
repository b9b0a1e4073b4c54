import { Module } from '@nestjs/common';
import { ActivityModule } from '../activity/activity.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { ErasureService } from './erasure.service.js';
import { HoldingsService } from './holdings.service.js';
import { PrivacyController } from './privacy.controller.js';

@Module({
  imports: [ActivityModule, ProposalsModule, SettingsModule],
  controllers: [PrivacyController],
  providers: [ErasureService, HoldingsService],
})
export class PrivacyModule {}
