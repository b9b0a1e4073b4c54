import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { CALENDAR_HISTORY } from './calendar.events.js';
import { FeedController } from './feed.controller.js';
import { FeedService } from './feed.service.js';

@Module({
  imports: [ActivityModule, SettingsModule, StaffModule],
  controllers: [FeedController],
  providers: [FeedService, provideHistory(CALENDAR_HISTORY)],
})
export class CalendarModule {}
