import { Module } from '@nestjs/common';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { AnswersModule } from '../../modules/answers/answers.module.js';
import { ApplicationsModule } from '../../modules/applications/applications.module.js';
import { BookingsModule } from '../../modules/bookings/bookings.module.js';
import { BriefsModule } from '../../modules/briefs/briefs.module.js';
import { ClientsModule } from '../../modules/clients/clients.module.js';
import { ConversationsModule } from '../../modules/conversations/conversations.module.js';
import { FollowUpsModule } from '../../modules/follow-ups/follow-ups.module.js';
import { InvoicesModule } from '../../modules/invoices/invoices.module.js';
import { LeadsModule } from '../../modules/leads/leads.module.js';
import { PlacementsModule } from '../../modules/placements/placements.module.js';
import { ProposalsModule } from '../../modules/proposals/proposals.module.js';
import { MatchesModule } from '../../modules/shortlists/matches.module.js';
import { DueAlertsTask } from './due-alerts.task.js';
import { RolePromisesService } from './role-promises.service.js';
import { TodayLists } from './today-lists.js';
import { TodayScopeService } from './today-scope.service.js';
import { TodayController } from './today.controller.js';

@Module({
  imports: [
    InvoicesModule,
    AnswersModule,
    ApplicationsModule,
    BookingsModule,
    BriefsModule,
    ClientsModule,
    ConversationsModule,
    FollowUpsModule,
    LeadsModule,
    MailModule,
    MatchesModule,
    PlacementsModule,
    ProposalsModule,
    SettingsModule,
  ],
  controllers: [TodayController],
  providers: [DueAlertsTask, RolePromisesService, TodayLists, TodayScopeService],
})
export class TodayModule {}
