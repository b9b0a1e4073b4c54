import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../../core/activity/activity.module.js';
import { provideHistory } from '../../../core/activity/history.js';
import { MailModule } from '../../../core/mail/mail.module.js';
import { SettingsModule } from '../../../core/settings/settings.module.js';
import { provideAlerts } from '../../alerts/alert-rules.js';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { CHECK_ALERTS } from './checks.alerts.js';
import { ChecksController } from './checks.controller.js';
import { CHECK_HISTORY } from './checks.history.js';
import { CandidateDocument } from './documents/document.entity.js';
import { DocumentsController } from './documents/documents.controller.js';
import { DocumentsService } from './documents/documents.service.js';
import { RetentionTask } from './documents/retention.task.js';
import { ReferenceLinksController } from './references/links.controller.js';
import { Referee } from './references/referee.entity.js';
import { RefereesService } from './references/referees.service.js';
import { ReferenceMail } from './references/reference-mail.js';
import { ReferencesController } from './references/references.controller.js';
import { RefereeRemindersTask } from './references/reminders.task.js';
import { ReferenceRequest } from './references/request.entity.js';
import { ReferenceRequestsService } from './references/requests.service.js';
import { RightToWorkCheck } from './right-to-work/check.entity.js';
import { ExpiryAlertsTask } from './right-to-work/expiry-alerts.task.js';
import { RightToWorkController } from './right-to-work/right-to-work.controller.js';
import { RightToWorkService } from './right-to-work/right-to-work.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([CandidateDocument, RightToWorkCheck, ReferenceRequest, Referee]),
    ActivityModule,
    AlertsModule,
    MailModule,
    SettingsModule,
  ],
  controllers: [
    ChecksController,
    DocumentsController,
    RightToWorkController,
    ReferencesController,
    ReferenceLinksController,
  ],
  providers: [
    DocumentsService,
    RetentionTask,
    RightToWorkService,
    ExpiryAlertsTask,
    ReferenceMail,
    ReferenceRequestsService,
    RefereesService,
    RefereeRemindersTask,
    provideHistory(CHECK_HISTORY),
    provideAlerts(CHECK_ALERTS),
  ],
})
export class ChecksModule {}
