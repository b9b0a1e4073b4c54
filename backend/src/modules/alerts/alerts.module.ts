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
import { CLOSING_ALERTS } from './closing.alerts.js';
import { MAIL_ALERTS } from './mail.alerts.js';
import { AlertMailer } from './mailing/alert-mailer.js';
import { AlertChoicesController } from './mailing/choices.controller.js';
import { ChoicesService } from './mailing/choices.service.js';
import { AlertBurst, AlertChoice, GatheredAlert } from './mailing/mailing.entities.js';
import { SummariesTask } from './mailing/summaries.task.js';
import { MentionAlerts } from './mention-alerts.js';
import { TASK_ALERTS } from './task.alerts.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Alert, AlertOccasion, AlertBurst, AlertChoice, GatheredAlert]),
    MailModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [AlertsController, AlertChoicesController],
  providers: [
    AlertsService,
    AlertRaiser,
    AlertMailer,
    ChoicesService,
    MentionAlerts,
    SummariesTask,
    provideAlerts(CLOSING_ALERTS),
    provideAlerts(MAIL_ALERTS),
    provideAlerts(TASK_ALERTS),
  ],
  exports: [AlertRaiser, AlertsService],
})
export class AlertsModule {}
