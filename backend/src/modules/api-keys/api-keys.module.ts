import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ApiKey } from './api-key.entity.js';
import { ApiKeysController } from './api-keys.controller.js';
import { API_KEY_ALERTS, API_KEY_HISTORY } from './api-keys.events.js';
import { ApiKeysService } from './api-keys.service.js';
import { KeyAuthentication } from './key-authentication.js';

@Module({
  imports: [TypeOrmModule.forFeature([ApiKey]), ActivityModule, AlertsModule, StaffModule],
  controllers: [ApiKeysController],
  providers: [
    ApiKeysService,
    KeyAuthentication,
    provideHistory(API_KEY_HISTORY),
    provideAlerts(API_KEY_ALERTS),
  ],
})
export class ApiKeysModule {}
