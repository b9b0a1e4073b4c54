import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { DueAlertsTask } from './due-alerts.task.js';
import { TodayController } from './today.controller.js';

@Module({
  imports: [AlertsModule, ClientsModule, LeadsModule, ProposalsModule, SettingsModule],
  controllers: [TodayController],
  providers: [DueAlertsTask],
})
export class TodayModule {}
