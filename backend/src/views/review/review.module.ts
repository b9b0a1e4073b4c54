import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ApplicationsModule } from '../../modules/applications/applications.module.js';
import { Presence } from './presence.entity.js';
import { PresenceService } from './presence.service.js';
import { ReviewController } from './review.controller.js';
import { ReviewService } from './review.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Presence]), ApplicationsModule],
  controllers: [ReviewController],
  providers: [ReviewService, PresenceService],
})
export class ReviewModule {}
