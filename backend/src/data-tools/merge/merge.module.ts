import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { ApplicationsModule } from '../../modules/applications/applications.module.js';
import { CandidatesModule } from '../../modules/candidates/candidates.module.js';
import { LeadsModule } from '../../modules/leads/leads.module.js';
import { ApplicantsController } from './applicants.controller.js';
import { ApplicantsService } from './applicants.service.js';
import { DistinctPair } from './distinct-pair.entity.js';
import { DuplicatesService } from './duplicates.service.js';
import { FormerIdentity } from './former-identity.entity.js';
import { MergeController } from './merge.controller.js';
import { MERGE_HISTORY } from './merge.events.js';
import { MergeService } from './merge.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([DistinctPair, FormerIdentity]),
    ActivityModule,
    ApplicationsModule,
    CandidatesModule,
    LeadsModule,
  ],
  controllers: [ApplicantsController, MergeController],
  providers: [ApplicantsService, DuplicatesService, MergeService, provideHistory(MERGE_HISTORY)],
  exports: [MergeService],
})
export class MergeModule {}
