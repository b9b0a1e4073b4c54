import { Module } from '@nestjs/common';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ReportsController } from './reports.controller.js';

@Module({
  imports: [SettingsModule],
  controllers: [ReportsController],
})
export class ReportsModule {}
