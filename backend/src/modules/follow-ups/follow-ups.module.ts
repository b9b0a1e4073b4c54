import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { FollowUpAlerts } from './follow-up-alerts.js';
import { FollowUp } from './follow-up.entity.js';
import { FollowUpsController } from './follow-ups.controller.js';
import { FOLLOW_UP_HISTORY } from './follow-ups.history.js';
import { FollowUpsService } from './follow-ups.service.js';
import { RecordChanges } from './record-changes.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([FollowUp]),
    ActivityModule,
    AlertsModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [FollowUpsController],
  providers: [FollowUpsService, FollowUpAlerts, RecordChanges, provideHistory(FOLLOW_UP_HISTORY)],
  exports: [FollowUpsService],
})
export class FollowUpsModule {}
