import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { ContactsModule } from '../clients/contacts/contacts.module.js';
import { MatchesModule } from '../shortlists/matches.module.js';
import { Introduction } from './introductions/introduction.entity.js';
import { IntroductionsController } from './introductions/introductions.controller.js';
import { IntroductionsService } from './introductions/introductions.service.js';
import { MaterialService } from './material.service.js';
import { Presentation } from './presentation.entity.js';
import { PresentationsController } from './presentations.controller.js';
import { PRESENTATION_HISTORY } from './presentations.events.js';
import { PresentationsService } from './presentations.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Presentation, Introduction]),
    ActivityModule,
    ApplicationsModule,
    ContactsModule,
    MatchesModule,
    SettingsModule,
  ],
  controllers: [PresentationsController, IntroductionsController],
  providers: [
    MaterialService,
    PresentationsService,
    IntroductionsService,
    provideHistory(PRESENTATION_HISTORY),
  ],
  exports: [PresentationsService, IntroductionsService],
})
export class PresentationsModule {}
