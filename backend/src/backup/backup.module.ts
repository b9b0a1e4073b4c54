import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { StaffModule } from '../staff/staff.module.js';
import { BackupsController } from './backups.controller.js';
import { NightlyBackupTask } from './nightly-backup.task.js';

@Module({
  imports: [AlertsModule, SettingsModule, StaffModule],
  controllers: [BackupsController],
  providers: [NightlyBackupTask],
})
export class BackupModule {}
