import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { AnswerSendingTask } from './answer-sending.task.js';
import { AnswersController } from './answers.controller.js';
import { ANSWER_HISTORY } from './answers.events.js';
import { AnswersService } from './answers.service.js';
import { PreviewService } from './preview.service.js';
import { WaitingService } from './waiting.service.js';

@Module({
  imports: [ActivityModule, ApplicationsModule, MailModule, SettingsModule],
  controllers: [AnswersController],
  providers: [
    AnswerSendingTask,
    AnswersService,
    PreviewService,
    WaitingService,
    provideHistory(ANSWER_HISTORY),
  ],
  exports: [WaitingService],
})
export class AnswersModule {}
