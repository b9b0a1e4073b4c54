import { Module } from '@nestjs/common';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../../modules/alerts/alert-rules.js';
import { AlertsModule } from '../../modules/alerts/alerts.module.js';
import { BACKUP_ALERTS } from './backup.events.js';
import { BackupsController } from './backups.controller.js';
import { NightlyBackupTask } from './nightly-backup.task.js';

@Module({
  imports: [AlertsModule, SettingsModule, StaffModule],
  controllers: [BackupsController],
  providers: [NightlyBackupTask, provideAlerts(BACKUP_ALERTS)],
})
export class BackupModule {}
