import { Module } from '@nestjs/common';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ResumesModule } from '../../modules/candidates/resumes/resumes.module.js';
import { BinnedService } from './binned.service.js';
import { ContactPrivacyController } from './contact-privacy.controller.js';
import { ErasureService } from './erasure.service.js';
import { HoldingsService } from './holdings.service.js';
import { MentionsService } from './mentions.service.js';
import { PrivacyController } from './privacy.controller.js';
import { PRIVACY_HISTORY } from './privacy.events.js';

@Module({
  imports: [ActivityModule, ResumesModule, SettingsModule],
  controllers: [PrivacyController, ContactPrivacyController],
  providers: [
    BinnedService,
    ErasureService,
    HoldingsService,
    MentionsService,
    provideHistory(PRIVACY_HISTORY),
  ],
})
export class PrivacyModule {}
