import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { FollowUpsModule } from '../follow-ups/follow-ups.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { CallsController } from './calls.controller.js';
import { CALL_HISTORY } from './calls.history.js';
import { CallsService } from './calls.service.js';

@Module({
  imports: [ActivityModule, FollowUpsModule, LeadsModule],
  controllers: [CallsController],
  providers: [CallsService, provideHistory(CALL_HISTORY)],
  exports: [CallsService],
})
export class CallsModule {}
