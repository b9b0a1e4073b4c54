import { Module } from '@nestjs/common';
import { OffersModule } from '../../modules/offers/offers.module.js';
import { MatchesModule } from '../../modules/shortlists/matches.module.js';
import { PortalModule } from '../portal/portal.module.js';
import { InterviewPageController } from './interview-page.controller.js';
import { InterviewPageService } from './interview-page.service.js';

@Module({
  imports: [MatchesModule, OffersModule, PortalModule],
  controllers: [InterviewPageController],
  providers: [InterviewPageService],
})
export class InterviewPageModule {}
