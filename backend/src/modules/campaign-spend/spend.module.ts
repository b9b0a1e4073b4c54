import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SpendController } from './spend.controller.js';
import { Spend } from './spend.entity.js';
import { SPEND_HISTORY } from './spend.events.js';
import { SpendService } from './spend.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Spend]), ActivityModule],
  controllers: [SpendController],
  providers: [SpendService, provideHistory(SPEND_HISTORY)],
})
export class SpendModule {}
