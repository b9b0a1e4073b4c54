import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClosedToKeys } from '../../core/access/access.js';
import { Requires } from '../../core/access/requires.js';
import { Config } from '../../platform/config/config.js';
import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { NightlyBackupTask } from './nightly-backup.task.js';

class BackupDto {
  @ResponseField('firstday-nightly-2027-01-15.backup') name: string;
  @ResponseField(1_250_000) bytes: number;
  @ResponseField(EXAMPLE_TIME) takenAt: Date;
}

class BackupsDto {
  @ResponseField('/srv/firstday/data/backups') folder: string;
  @ResponseField([BackupDto], { description: 'Newest first.' }) backups: BackupDto[];
  @ResponseField('ENOSPC: no space left on device', { nullable: true }) lastError: string | null;
}

@ApiTags('Operations')
@Controller('api/admin/backups')
@ClosedToKeys()
export class BackupsController {
  constructor(
    private readonly config: Config,
    private readonly nightly: NightlyBackupTask,
  ) {}

  @Get()
  @Requires('settings.manage')
  @Operation('List the nightly backups', BackupsDto, {
    description: 'They hold every key, so none can be downloaded.',
  })
  async list(): Promise<BackupsDto> {
    return {
      folder: this.config.backupDir,
      backups: await this.nightly.list(),
      lastError: await this.nightly.lastError(),
    };
  }
}
