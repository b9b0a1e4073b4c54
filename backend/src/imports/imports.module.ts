import { Module } from '@nestjs/common';
import { ActivityModule } from '../activity/activity.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { StaffModule } from '../staff/staff.module.js';
import { ImportsController } from './imports.controller.js';
import { ImportsService } from './imports.service.js';

@Module({
  imports: [ActivityModule, SettingsModule, StaffModule],
  controllers: [ImportsController],
  providers: [ImportsService],
})
export class ImportsModule {}
