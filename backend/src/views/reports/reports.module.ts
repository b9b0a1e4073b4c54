import { Module } from '@nestjs/common';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { AccountsController } from './accounts/accounts.controller.js';
import { AccountsService } from './accounts/accounts.service.js';
import { BusinessReportsController } from './business-reports.controller.js';
import { BusinessReportsService } from './business-reports.service.js';
import { ConversionsController } from './conversions/conversions.controller.js';
import { ConversionsService } from './conversions/conversions.service.js';
import { ReportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';

@Module({
  imports: [SettingsModule],
  controllers: [
    ReportsController,
    BusinessReportsController,
    ConversionsController,
    AccountsController,
  ],
  providers: [ReportsService, BusinessReportsService, ConversionsService, AccountsService],
})
export class ReportsModule {}
