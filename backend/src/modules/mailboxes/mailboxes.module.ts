import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { MailboxAccessModule } from '../../core/mailboxes/mailbox-access.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { SourcesModule } from '../sources/sources.module.js';
import { ConnectingService } from './connecting.service.js';
import { MailboxesController } from './mailboxes.controller.js';
import { MAILBOX_ALERTS, MAILBOX_HISTORY } from './mailboxes.events.js';
import { MailboxesService } from './mailboxes.service.js';
import { MailboxFolder } from './sync/mailbox-folder.entity.js';
import { MailboxReader } from './sync/mailbox-reader.js';
import { MailboxSyncTask } from './sync/mailbox-sync.task.js';
import { MessageFetcher } from './sync/message-fetcher.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([MailboxFolder]),
    ActivityModule,
    AlertsModule,
    ConversationsModule,
    MailboxAccessModule,
    MailModule,
    SourcesModule,
  ],
  controllers: [MailboxesController],
  providers: [
    ConnectingService,
    MailboxesService,
    MailboxReader,
    MailboxSyncTask,
    MessageFetcher,
    provideHistory(MAILBOX_HISTORY),
    provideAlerts(MAILBOX_ALERTS),
  ],
})
export class MailboxesModule {}
