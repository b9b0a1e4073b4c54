import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../../modules/alerts/alert-rules.js';
import { AlertsModule } from '../../modules/alerts/alerts.module.js';
import { BackupJobsTask } from './backup-jobs.task.js';
import { BackupState } from './backup-state.js';
import { BackupJob, OwnBackup } from './backup.entities.js';
import { BACKUP_ALERTS } from './backup.events.js';
import { BackupsController } from './backups.controller.js';
import { NightlyBackupTask } from './nightly-backup.task.js';
import { BackupWorker } from './worker/backup-worker.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([BackupJob, OwnBackup]),
    AlertsModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [BackupsController],
  providers: [
    BackupJobsTask,
    BackupState,
    BackupWorker,
    NightlyBackupTask,
    provideAlerts(BACKUP_ALERTS),
  ],
})
export class BackupModule {}
