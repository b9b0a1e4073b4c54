import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ContactsModule } from '../clients/contacts/contacts.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { PlacementsModule } from '../placements/placements.module.js';
import { AskingTask } from './asking.task.js';
import { OwnTestimonialController } from './own-testimonial.controller.js';
import { OwnTestimonialService } from './own-testimonial.service.js';
import { PublishedTestimonials } from './testimonial-reader.js';
import { ClientTestimonial } from './testimonial.entity.js';
import { TESTIMONIAL_ALERTS } from './testimonials.alerts.js';
import { TESTIMONIAL_HISTORY } from './testimonials.history.js';
import { UnsentRequests } from './unsent-requests.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([ClientTestimonial]),
    ActivityModule,
    AlertsModule,
    ContactsModule,
    LeadsModule,
    MailModule,
    PlacementsModule,
    SettingsModule,
  ],
  controllers: [OwnTestimonialController],
  providers: [
    AskingTask,
    OwnTestimonialService,
    PublishedTestimonials,
    UnsentRequests,
    provideAlerts(TESTIMONIAL_ALERTS),
    provideHistory(TESTIMONIAL_HISTORY),
  ],
  exports: [PublishedTestimonials],
})
export class TestimonialsModule {}
