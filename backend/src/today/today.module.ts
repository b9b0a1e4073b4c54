import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { BookingsModule } from '../bookings/bookings.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { MailModule } from '../mail/mail.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { DueAlertsTask } from './due-alerts.task.js';
import { TodayController } from './today.controller.js';

@Module({
  imports: [
    AlertsModule,
    ApplicationsModule,
    BookingsModule,
    ClientsModule,
    LeadsModule,
    MailModule,
    MatchesModule,
    PlacementsModule,
    ProposalsModule,
    SettingsModule,
  ],
  controllers: [TodayController],
  providers: [DueAlertsTask],
})
export class TodayModule {}
