import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { TAG_HISTORY } from '../../core/tags/tags.events.js';
import { TagsController } from './tags.controller.js';
import { TagsService } from './tags.service.js';

@Module({
  imports: [ActivityModule],
  controllers: [TagsController],
  providers: [TagsService, provideHistory(TAG_HISTORY)],
})
export class TagsModule {}
