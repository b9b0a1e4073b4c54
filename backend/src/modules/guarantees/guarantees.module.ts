import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { CallsModule } from '../calls/calls.module.js';
import { FollowUpsModule } from '../follow-ups/follow-ups.module.js';
import { PhoneScreensModule } from '../phone-screens/phone-screens.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { CheckInAlertsTask } from './check-ins/check-in-alerts.task.js';
import { CheckIn } from './check-ins/check-in.entity.js';
import { CheckInsService } from './check-ins/check-ins.service.js';
import { DueCheckIns } from './check-ins/due-check-ins.js';
import { GUARANTEE_ALERTS } from './guarantees.alerts.js';
import { GuaranteesController } from './guarantees.controller.js';
import { GUARANTEE_HISTORY } from './guarantees.history.js';
import { RunnerUp } from './runners-up/runner-up.entity.js';
import { RunnersUpService } from './runners-up/runners-up.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([CheckIn, RunnerUp]),
    ActivityModule,
    AlertsModule,
    ApplicationsModule,
    CallsModule,
    FollowUpsModule,
    PhoneScreensModule,
    PlacementsModule,
    SettingsModule,
  ],
  controllers: [GuaranteesController],
  providers: [
    CheckInAlertsTask,
    CheckInsService,
    DueCheckIns,
    RunnersUpService,
    provideAlerts(GUARANTEE_ALERTS),
    provideHistory(GUARANTEE_HISTORY),
  ],
})
export class GuaranteesModule {}
