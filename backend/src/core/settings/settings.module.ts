import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../activity/activity.module.js';
import { DaysOffController } from './days-off.controller.js';
import { Setting } from './setting.entity.js';
import { SettingsController } from './settings.controller.js';
import { SettingsService } from './settings.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Setting]), ActivityModule],
  controllers: [SettingsController, DaysOffController],
  providers: [SettingsService],
  exports: [SettingsService],
})
export class SettingsModule {}
