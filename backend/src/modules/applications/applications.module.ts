import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { ResumesModule } from '../candidates/resumes/resumes.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { ScoresModule } from '../scores/scores.module.js';
import { MatchesModule } from '../shortlists/matches.module.js';
import { ApplicationScores } from './application-scores.js';
import { Application } from './application.entity.js';
import { APPLICATION_ALERTS } from './applications.alerts.js';
import { ApplicationsController } from './applications.controller.js';
import { APPLICATION_HISTORY } from './applications.history.js';
import { ApplicationsService } from './applications.service.js';
import { ApplyingService } from './applying.service.js';
import { Confirmation } from './confirmation.js';
import { DiskCheckTask } from './disk-check.task.js';
import { DroppedResumesController } from './dropped-resumes.controller.js';
import { DroppedResumesService } from './dropped-resumes.service.js';
import { EarlierSubmission } from './earlier-submission.entity.js';
import { MustHaveFlags } from './must-have-flags.js';
import { PipelineScores } from './pipeline/pipeline-scores.js';
import { PipelineController } from './pipeline/pipeline.controller.js';
import { PipelineService } from './pipeline/pipeline.service.js';
import { ShortlistFollower } from './pipeline/shortlist-follower.js';
import { StagesService } from './pipeline/stages.service.js';
import { ResumeAllowanceService } from './resume-allowance.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Application, EarlierSubmission]),
    ActivityModule,
    AlertsModule,
    CandidatesModule,
    JobsModule,
    MailModule,
    MatchesModule,
    ResumesModule,
    ScoresModule,
    SettingsModule,
  ],
  controllers: [ApplicationsController, DroppedResumesController, PipelineController],
  providers: [
    ApplicationsService,
    ApplicationScores,
    ApplyingService,
    Confirmation,
    MustHaveFlags,
    ResumeAllowanceService,
    DiskCheckTask,
    DroppedResumesService,
    StagesService,
    ShortlistFollower,
    PipelineService,
    PipelineScores,
    provideHistory(APPLICATION_HISTORY),
    provideAlerts(APPLICATION_ALERTS),
  ],
  exports: [
    ResumeAllowanceService,
    ApplyingService,
    ApplicationsService,
    ApplicationScores,
    StagesService,
    PipelineService,
  ],
})
export class ApplicationsModule {}
