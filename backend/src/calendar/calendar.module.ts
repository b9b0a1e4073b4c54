import { Module } from '@nestjs/common';
import { ActivityModule } from '../activity/activity.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { StaffModule } from '../staff/staff.module.js';
import { FeedController } from './feed.controller.js';
import { FeedService } from './feed.service.js';

@Module({
  imports: [ActivityModule, SettingsModule, StaffModule],
  controllers: [FeedController],
  providers: [FeedService],
})
export class CalendarModule {}
