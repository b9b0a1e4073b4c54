import { Module } from '@nestjs/common';
import { ActivityModule } from '../activity/activity.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { ExportsController } from './exports.controller.js';
import { ExportsService } from './exports.service.js';

@Module({
  imports: [ActivityModule, ProposalsModule, SettingsModule],
  controllers: [ExportsController],
  providers: [ExportsService],
})
export class ExportsModule {}
