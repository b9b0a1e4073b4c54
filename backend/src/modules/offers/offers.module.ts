import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { MatchesModule } from '../shortlists/matches.module.js';
import { Offer } from './offer.entity.js';
import { OffersController } from './offers.controller.js';
import { OFFER_ALERTS, OFFER_HISTORY } from './offers.events.js';
import { OffersService } from './offers.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Offer]),
    ActivityModule,
    AlertsModule,
    JobsModule,
    MatchesModule,
    PlacementsModule,
  ],
  controllers: [OffersController],
  providers: [OffersService, provideHistory(OFFER_HISTORY), provideAlerts(OFFER_ALERTS)],
  exports: [OffersService],
})
export class OffersModule {}
