import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../activity/activity.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { DistinctPair } from './distinct-pair.entity.js';
import { DuplicatesService } from './duplicates.service.js';
import { MergeController } from './merge.controller.js';
import { MergeService } from './merge.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([DistinctPair]), ActivityModule, LeadsModule],
  controllers: [MergeController],
  providers: [DuplicatesService, MergeService],
})
export class MergeModule {}
