import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { ExportsController } from './exports.controller.js';
import { EXPORT_HISTORY } from './exports.events.js';
import { ExportsService } from './exports.service.js';

@Module({
  imports: [ActivityModule, ProposalsModule, SettingsModule],
  controllers: [ExportsController],
  providers: [ExportsService, provideHistory(EXPORT_HISTORY)],
})
export class ExportsModule {}
