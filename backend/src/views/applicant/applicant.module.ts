import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { provideAlerts } from '../../modules/alerts/alert-rules.js';
import { AlertsModule } from '../../modules/alerts/alerts.module.js';
import { ApplicationsModule } from '../../modules/applications/applications.module.js';
import { CandidatesModule } from '../../modules/candidates/candidates.module.js';
import { ResumesModule } from '../../modules/candidates/resumes/resumes.module.js';
import { PhoneScreensModule } from '../../modules/phone-screens/phone-screens.module.js';
import { APPLICANT_ALERTS, APPLICANT_HISTORY } from './applicant.events.js';
import { OwnApplicationController } from './own-application.controller.js';
import { OwnApplicationService } from './own-application.service.js';

@Module({
  imports: [
    ActivityModule,
    AlertsModule,
    ApplicationsModule,
    CandidatesModule,
    PhoneScreensModule,
    ResumesModule,
  ],
  controllers: [OwnApplicationController],
  providers: [
    OwnApplicationService,
    provideHistory(APPLICANT_HISTORY),
    provideAlerts(APPLICANT_ALERTS),
  ],
})
export class ApplicantModule {}
