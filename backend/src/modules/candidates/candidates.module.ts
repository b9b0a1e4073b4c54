import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { Candidate } from './candidate.entity.js';
import { CandidatesController } from './candidates.controller.js';
import { CANDIDATE_HISTORY } from './candidates.history.js';
import { CandidatesService } from './candidates.service.js';
import { ConsentService } from './consent.service.js';
import { PlacesController } from './filters/places.controller.js';
import { IntakeService } from './intake.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Candidate]), ActivityModule],
  controllers: [CandidatesController, PlacesController],
  providers: [CandidatesService, ConsentService, IntakeService, provideHistory(CANDIDATE_HISTORY)],
  exports: [CandidatesService, ConsentService, IntakeService],
})
export class CandidatesModule {}
