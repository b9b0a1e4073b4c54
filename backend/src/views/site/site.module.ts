import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { JobsModule } from '../../modules/jobs/jobs.module.js';
import { TestimonialsModule } from '../../modules/testimonials/testimonials.module.js';
import { BrandImagesController } from './brand/brand-images.controller.js';
import { ConsoleController } from './console.controller.js';
import { SiteFile } from './files/site-file.entity.js';
import { SiteFilesController } from './files/site-files.controller.js';
import { SiteFilesService } from './files/site-files.service.js';
import { GoLiveController } from './go-live.controller.js';
import { PagesController } from './pages.controller.js';
import { PagesService } from './pages.service.js';
import { SITE_HISTORY } from './site.events.js';
import { PublishingService } from './testimonials/publishing.service.js';
import { TestimonialsController } from './testimonials/testimonials.controller.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([SiteFile]),
    ActivityModule,
    JobsModule,
    MailModule,
    SettingsModule,
    TestimonialsModule,
  ],
  controllers: [
    BrandImagesController,
    ConsoleController,
    GoLiveController,
    SiteFilesController,
    TestimonialsController,
    PagesController,
  ],
  providers: [PagesService, PublishingService, SiteFilesService, provideHistory(SITE_HISTORY)],
})
export class SiteModule {}
