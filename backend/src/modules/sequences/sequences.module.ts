import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { FollowUpsModule } from '../follow-ups/follow-ups.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { TemplatesModule } from '../templates/templates.module.js';
import { Enrolment } from './enrolment.entity.js';
import { EnrolmentsController } from './enrolments.controller.js';
import { EnrolmentsService } from './enrolments.service.js';
import { Holds } from './holds.js';
import { Sequence, SequenceStep } from './sequence.entity.js';
import { SequencesController } from './sequences.controller.js';
import { SEQUENCE_HISTORY } from './sequences.history.js';
import { SequencesService } from './sequences.service.js';
import { StartingService } from './starting.service.js';
import { StepsTask } from './steps.task.js';
import { Stops } from './stops.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Sequence, SequenceStep, Enrolment]),
    ActivityModule,
    AlertsModule,
    ConversationsModule,
    FollowUpsModule,
    LeadsModule,
    MailModule,
    SettingsModule,
    StaffModule,
    TemplatesModule,
  ],
  // Enrolments first, or `enrolments` would be taken for a sequence's id.
  controllers: [EnrolmentsController, SequencesController],
  providers: [
    EnrolmentsService,
    Holds,
    SequencesService,
    StartingService,
    StepsTask,
    Stops,
    provideHistory(SEQUENCE_HISTORY),
  ],
})
export class SequencesModule {}
