import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../activity/activity.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { MailModule } from '../mail/mail.module.js';
import { StaffModule } from '../staff/staff.module.js';
import { ConversionService } from './conversion.service.js';
import { EnquiriesController } from './enquiries.controller.js';
import { EnquiriesService } from './enquiries.service.js';
import { GuideRequestsService } from './guide-requests.service.js';
import { IntakeService } from './intake.service.js';
import { Lead } from './lead.entity.js';
import { LeadsController } from './leads.controller.js';
import { LeadsService } from './leads.service.js';
import { Submission } from './submission.entity.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Lead, Submission]),
    ActivityModule,
    AlertsModule,
    ClientsModule,
    MailModule,
    StaffModule,
  ],
  controllers: [LeadsController, EnquiriesController],
  providers: [
    LeadsService,
    ConversionService,
    IntakeService,
    EnquiriesService,
    GuideRequestsService,
  ],
})
export class LeadsModule {}
