import { Module } from '@nestjs/common';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { BusinessReportsController } from './business-reports.controller.js';
import { BusinessReportsService } from './business-reports.service.js';
import { ConversionsController } from './conversions/conversions.controller.js';
import { ConversionsService } from './conversions/conversions.service.js';
import { ReportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';

@Module({
  imports: [SettingsModule],
  controllers: [ReportsController, BusinessReportsController, ConversionsController],
  providers: [ReportsService, BusinessReportsService, ConversionsService],
})
export class ReportsModule {}
