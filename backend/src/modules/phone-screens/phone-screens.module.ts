import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { CallsModule } from '../calls/calls.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { FollowUpsModule } from '../follow-ups/follow-ups.module.js';
import { CallBack } from './call-back.entity.js';
import { CallBacksService } from './call-backs.service.js';
import { PhoneScreen } from './phone-screen.entity.js';
import { PhoneScreensController } from './phone-screens.controller.js';
import { PHONE_SCREEN_HISTORY } from './phone-screens.history.js';
import { PhoneScreensService } from './phone-screens.service.js';
import { PhoneScript } from './phone-script.entity.js';
import { PipelineChanges } from './pipeline-changes.js';
import { ScriptsService } from './scripts.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([CallBack, PhoneScreen, PhoneScript]),
    ActivityModule,
    ApplicationsModule,
    CallsModule,
    CandidatesModule,
    FollowUpsModule,
    SettingsModule,
  ],
  controllers: [PhoneScreensController],
  providers: [
    CallBacksService,
    PhoneScreensService,
    PipelineChanges,
    ScriptsService,
    provideHistory(PHONE_SCREEN_HISTORY),
  ],
})
export class PhoneScreensModule {}
