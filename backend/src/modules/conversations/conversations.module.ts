import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { ResumesModule } from '../candidates/resumes/resumes.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { BouncedAddress } from './bounces/bounced-address.entity.js';
import { BouncesController } from './bounces/bounces.controller.js';
import { BouncesService } from './bounces/bounces.service.js';
import { Conversation } from './conversation.entity.js';
import { ConversationsController } from './conversations.controller.js';
import { CONVERSATION_ALERTS, CONVERSATION_HISTORY } from './conversations.events.js';
import { ConversationsService } from './conversations.service.js';
import { AgencyAddresses } from './known-addresses.js';
import { MessageLink } from './message-link.entity.js';
import { MessageStore } from './message-store.js';
import { Message, SpentMessageKey } from './message.entity.js';
import { MessagesController } from './messages.controller.js';
import { MessagesService } from './messages.service.js';
import { MessageImportService } from './receiving/message-import.service.js';
import { MessageReceiver } from './receiving/message-receiver.js';
import { StrangersService } from './strangers.service.js';
import { BlankDraftsController } from './writing/blank-drafts.controller.js';
import { BlankDraftsService } from './writing/blank-drafts.service.js';
import { DraftSendingTask } from './writing/draft-sending.task.js';
import { Draft } from './writing/draft.entity.js';
import { DraftsController } from './writing/drafts.controller.js';
import { DraftsService } from './writing/drafts.service.js';
import { MessageSender } from './writing/message-sender.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      Conversation,
      Message,
      MessageLink,
      SpentMessageKey,
      Draft,
      BouncedAddress,
    ]),
    ActivityModule,
    AlertsModule,
    CandidatesModule,
    LeadsModule,
    MailModule,
    ResumesModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [
    ConversationsController,
    MessagesController,
    DraftsController,
    BlankDraftsController,
    BouncesController,
  ],
  providers: [
    AgencyAddresses,
    BlankDraftsService,
    BouncesService,
    ConversationsService,
    DraftSendingTask,
    DraftsService,
    MessageImportService,
    MessageReceiver,
    MessageSender,
    MessagesService,
    MessageStore,
    StrangersService,
    provideHistory(CONVERSATION_HISTORY),
    provideAlerts(CONVERSATION_ALERTS),
  ],
  exports: [AgencyAddresses, ConversationsService, MessageReceiver, MessageSender],
})
export class ConversationsModule {}
