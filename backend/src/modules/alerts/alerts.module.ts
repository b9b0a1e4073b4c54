import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { AlertOccasion } from './alert-occasion.entity.js';
import { AlertRaiser, provideAlerts } from './alert-rules.js';
import { Alert } from './alert.entity.js';
import { AlertsController } from './alerts.controller.js';
import { AlertsService } from './alerts.service.js';
import { MAIL_ALERTS } from './mail.alerts.js';
import { TASK_ALERTS } from './task.alerts.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Alert, AlertOccasion]),
    MailModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [AlertsController],
  providers: [AlertsService, AlertRaiser, provideAlerts(MAIL_ALERTS), provideAlerts(TASK_ALERTS)],
  exports: [AlertRaiser, AlertsService],
})
export class AlertsModule {}
