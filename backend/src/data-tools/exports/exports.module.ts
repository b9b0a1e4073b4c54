import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { ExportsController } from './exports.controller.js';
import { ExportsService } from './exports.service.js';

@Module({
  imports: [ActivityModule, ProposalsModule, SettingsModule],
  controllers: [ExportsController],
  providers: [ExportsService],
})
export class ExportsModule {}
