import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { Client } from './client.entity.js';
import { CLIENT_ALERTS } from './clients.alerts.js';
import { ClientsController } from './clients.controller.js';
import { CLIENT_HISTORY } from './clients.history.js';
import { ClientsService } from './clients.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Client]), ActivityModule, AlertsModule, StaffModule],
  controllers: [ClientsController],
  providers: [ClientsService, provideHistory(CLIENT_HISTORY), provideAlerts(CLIENT_ALERTS)],
  exports: [ClientsService],
})
export class ClientsModule {}
