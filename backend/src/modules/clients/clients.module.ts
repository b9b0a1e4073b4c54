import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { Client } from './client.entity.js';
import { ClientsController } from './clients.controller.js';
import { CLIENT_HISTORY } from './clients.history.js';
import { ClientsService } from './clients.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Client]), ActivityModule, StaffModule],
  controllers: [ClientsController],
  providers: [ClientsService, provideHistory(CLIENT_HISTORY)],
  exports: [ClientsService],
})
export class ClientsModule {}
