import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { MergeModule } from '../merge/merge.module.js';
import { DeletedRecordsService } from './deleted-records.service.js';
import { EmptyingTask } from './emptying.task.js';
import { RestoreController } from './restore.controller.js';
import { RESTORE_HISTORY } from './restore.events.js';
import { RestoreService } from './restore.service.js';

@Module({
  imports: [ActivityModule, MergeModule, SettingsModule],
  controllers: [RestoreController],
  providers: [DeletedRecordsService, EmptyingTask, RestoreService, provideHistory(RESTORE_HISTORY)],
})
export class RestoreModule {}
