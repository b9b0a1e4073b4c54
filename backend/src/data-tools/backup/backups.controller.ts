import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys } from '../../core/access/access.js';
import { Requires } from '../../core/access/requires.js';
import { Config } from '../../platform/config/config.js';
import { Operation } from '../../platform/http/operation.js';
import { BackupJobsTask } from './backup-jobs.task.js';
import { BackupState } from './backup-state.js';
import type { BackupJob } from './backup.entities.js';
import { type BackupRunDto, BackupsDto } from './backups.dto.js';
import { NightlyBackupTask } from './nightly-backup.task.js';
import { endOfKey } from './store/manifest.js';

const runOf = (done?: BackupJob): BackupRunDto | null =>
  done ? { at: done.doneAt, ...done.outcome } : null;

@ApiTags('Operations')
@Controller('api/admin/backups')
@ClosedToKeys()
export class BackupsController {
  constructor(
    private readonly config: Config,
    private readonly jobs: BackupJobsTask,
    private readonly nightly: NightlyBackupTask,
    private readonly state: BackupState,
  ) {}

  @Get()
  @Requires('settings.manage')
  @Operation('List the nightly backups, and what was last sent and checked', BackupsDto, {
    description: 'They hold every key, so none can be downloaded.',
  })
  async list(): Promise<BackupsDto> {
    const { backupDir, backupStore: store, nightlyBackupsKept } = this.config;
    const done = await this.state.done();
    const errors = await this.jobs.errors();
    return {
      folder: backupDir,
      nightsKept: nightlyBackupsKept,
      backups: await this.state.nightlyFiles(),
      lastError: await this.nightly.lastError(),
      lastCheck: runOf(done.checkNightly),
      checkError: errors.checkNightly ?? null,
      store: store
        ? {
            address: store.address,
            keys: store.recipients.map(endOfKey),
            everyHours: store.everyHours,
            keepDays: store.keepDays,
            lastSent: runOf(done.send),
            lastCheck: runOf(done.check),
            sendError: errors.send ?? null,
            checkError: errors.check ?? null,
            pruneError: errors.prune ?? null,
          }
        : null,
    };
  }
}
