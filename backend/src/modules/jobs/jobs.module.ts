import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { AdvertsController } from './adverts.controller.js';
import { AdvertsService } from './adverts.service.js';
import { HeldAdvertsTask } from './held-adverts.task.js';
import { JobRole } from './job-role.entity.js';
import { ROLE_ALERTS } from './jobs.alerts.js';
import { JobsController } from './jobs.controller.js';
import { ROLE_HISTORY } from './jobs.history.js';
import { JobsService } from './jobs.service.js';
import { QuestionsService } from './questions.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([JobRole]),
    ActivityModule,
    AlertsModule,
    ClientsModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [JobsController, AdvertsController],
  providers: [
    JobsService,
    AdvertsService,
    QuestionsService,
    HeldAdvertsTask,
    provideHistory(ROLE_HISTORY),
    provideAlerts(ROLE_ALERTS),
  ],
  exports: [JobsService, AdvertsService, QuestionsService],
})
export class JobsModule {}
