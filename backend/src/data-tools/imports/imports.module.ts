import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { ImportsController } from './imports.controller.js';
import { IMPORT_HISTORY } from './imports.events.js';
import { ImportsService } from './imports.service.js';

@Module({
  imports: [ActivityModule, SettingsModule, StaffModule],
  controllers: [ImportsController],
  providers: [ImportsService, provideHistory(IMPORT_HISTORY)],
  exports: [ImportsService],
})
export class ImportsModule {}
