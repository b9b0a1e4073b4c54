import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { MatchesModule } from '../shortlists/matches.module.js';
import { PlacementReader } from './placement-reader.js';
import { Placement } from './placement.entity.js';
import { PlacementsController } from './placements.controller.js';
import { PLACEMENT_HISTORY } from './placements.history.js';
import { PlacementsService } from './placements.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Placement]),
    ActivityModule,
    CandidatesModule,
    JobsModule,
    MatchesModule,
    SettingsModule,
  ],
  controllers: [PlacementsController],
  providers: [PlacementReader, PlacementsService, provideHistory(PLACEMENT_HISTORY)],
  exports: [PlacementsService, PlacementReader],
})
export class PlacementsModule {}
