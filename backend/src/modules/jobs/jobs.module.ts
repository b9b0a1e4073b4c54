import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { AdvertsController } from './adverts.controller.js';
import { AdvertsService } from './adverts.service.js';
import { HeldAdvertsTask } from './held-adverts.task.js';
import { JobRole } from './job-role.entity.js';
import { JobsController } from './jobs.controller.js';
import { JobsService } from './jobs.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([JobRole]), ActivityModule, AlertsModule, ClientsModule],
  controllers: [JobsController, AdvertsController],
  providers: [JobsService, AdvertsService, HeldAdvertsTask],
  exports: [JobsService, AdvertsService],
})
export class JobsModule {}
