import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SettingsModule } from '../settings/settings.module.js';
import { StaffModule } from '../staff/staff.module.js';
import { ActivityController } from './activity.controller.js';
import { Activity } from './activity.entity.js';
import { ActivityService } from './activity.service.js';
import { CORE_HISTORY } from './core.history.js';
import { HistoryWriter, provideHistory } from './history.js';

@Module({
  imports: [TypeOrmModule.forFeature([Activity]), SettingsModule, StaffModule],
  controllers: [ActivityController],
  providers: [ActivityService, HistoryWriter, provideHistory(CORE_HISTORY)],
  exports: [ActivityService, HistoryWriter],
})
export class ActivityModule {}
