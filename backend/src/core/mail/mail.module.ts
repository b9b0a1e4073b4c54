import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { FilesModule } from '../../platform/files/files.module.js';
import { MailboxAccessModule } from '../mailboxes/mailbox-access.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { TokensModule } from '../tokens/tokens.module.js';
import { Attachment } from './attachment.entity.js';
import { LastChecks } from './last-checks.js';
import { MailDispatcher } from './mail-dispatcher.js';
import { MailMessage } from './mail-message.entity.js';
import { MailOutcomes } from './mail-outcomes.js';
import { MailRoutes } from './mail-routes.js';
import { MailService } from './mail.service.js';
import { OutboxController } from './outbox.controller.js';
import { OutboxService } from './outbox.service.js';
import { MailRetentionController } from './retention/retention.controller.js';
import { MailRetentionTask } from './retention/retention.task.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([MailMessage, Attachment]),
    FilesModule,
    MailboxAccessModule,
    SettingsModule,
    TokensModule,
  ],
  controllers: [OutboxController, MailRetentionController],
  providers: [
    LastChecks,
    MailService,
    MailDispatcher,
    MailOutcomes,
    MailRetentionTask,
    MailRoutes,
    OutboxService,
  ],
  exports: [LastChecks, MailService, MailOutcomes, MailRoutes, OutboxService],
})
export class MailModule {}
