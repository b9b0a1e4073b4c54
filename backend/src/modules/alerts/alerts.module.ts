import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../../core/mail/mail.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { AlertOccasion } from './alert-occasion.entity.js';
import { Alert } from './alert.entity.js';
import { AlertsController } from './alerts.controller.js';
import { AlertsService } from './alerts.service.js';
import { DueWork } from './due-work.js';
import { MailAlerts } from './mail-alerts.js';

@Module({
  imports: [TypeOrmModule.forFeature([Alert, AlertOccasion]), MailModule, StaffModule],
  controllers: [AlertsController],
  providers: [AlertsService, MailAlerts, DueWork],
  exports: [AlertsService, DueWork],
})
export class AlertsModule {}
