import { Module } from '@nestjs/common';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { ROLE_MAIL_ALERTS } from './role-mail/role-mail.events.js';
import { RoleMailService } from './role-mail/role-mail.service.js';
import { SourcesController } from './sources.controller.js';
import { SourcesService } from './sources.service.js';

@Module({
  imports: [AlertsModule, ApplicationsModule, ConversationsModule, JobsModule, SettingsModule],
  controllers: [SourcesController],
  providers: [SourcesService, RoleMailService, provideAlerts(ROLE_MAIL_ALERTS)],
  exports: [RoleMailService],
})
export class SourcesModule {}
