import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { ImportsController } from './imports.controller.js';
import { IMPORT_HISTORY } from './imports.events.js';
import { ImportsService } from './imports.service.js';
import { ImportMapping } from './memory/import-mapping.entity.js';
import { ImportedRole } from './roles/imported-role.entity.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([ImportMapping, ImportedRole]),
    ActivityModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [ImportsController],
  providers: [ImportsService, provideHistory(IMPORT_HISTORY)],
  exports: [ImportsService],
})
export class ImportsModule {}
