import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { HandOverController } from './hand-over.controller.js';
import { HAND_OVER_ALERTS, HAND_OVER_HISTORY } from './hand-over.events.js';
import { HandOverService } from './hand-over.service.js';

@Module({
  imports: [ActivityModule, AlertsModule, StaffModule],
  controllers: [HandOverController],
  providers: [HandOverService, provideHistory(HAND_OVER_HISTORY), provideAlerts(HAND_OVER_ALERTS)],
})
export class HandOverModule {}
