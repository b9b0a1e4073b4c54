import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { FilesModule } from '../../platform/files/files.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { InvoicesModule } from '../invoices/invoices.module.js';
import { ChasingTask } from './reminders/chasing.task.js';
import { ReminderCheck } from './reminders/reminder-check.js';
import { RemindersController } from './reminders/reminders.controller.js';
import { CHASING_ALERTS, CHASING_HISTORY } from './reminders/reminders.events.js';
import { RemindersService } from './reminders/reminders.service.js';
import { ScheduleController } from './reminders/schedule.controller.js';
import { StatementReader } from './statements/statement-reader.js';
import { StatementsController } from './statements/statements.controller.js';
import { StatementsService } from './statements/statements.service.js';

@Module({
  imports: [ActivityModule, AlertsModule, FilesModule, InvoicesModule, MailModule, SettingsModule],
  controllers: [RemindersController, ScheduleController, StatementsController],
  providers: [
    ChasingTask,
    ReminderCheck,
    RemindersService,
    StatementReader,
    StatementsService,
    provideHistory(CHASING_HISTORY),
    provideAlerts(CHASING_ALERTS),
  ],
  exports: [RemindersService],
})
export class ChasingModule {}
