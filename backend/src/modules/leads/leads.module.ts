import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { OldSpelling } from '../../core/records/old-spellings.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { CallLinks } from './call-links.js';
import { ConversionService } from './conversion.service.js';
import { EnquiriesController } from './enquiries.controller.js';
import { EnquiriesService } from './enquiries.service.js';
import { FormerClients } from './former-clients.js';
import { GuideRequestsService } from './guide-requests.service.js';
import { IntakeService } from './intake.service.js';
import { LeadBatchesController } from './lead-batches.controller.js';
import { LeadBookings } from './lead-bookings.js';
import { Lead } from './lead.entity.js';
import { LEAD_ALERTS } from './leads.alerts.js';
import { LeadsController } from './leads.controller.js';
import { LEAD_HISTORY } from './leads.history.js';
import { LeadsService } from './leads.service.js';
import { MailPreference } from './marketing/mail-preference.entity.js';
import { MarketingController } from './marketing/marketing.controller.js';
import { PreferencesService } from './marketing/preferences.service.js';
import { RemindersService } from './marketing/reminders.service.js';
import { ReplyClock } from './reply-clock.js';
import { Submission } from './submission.entity.js';
import { TurnsController } from './turns/turns.controller.js';
import { Turns } from './turns/turns.js';
import { Releases } from './waves/releases.js';
import { SetAsideReader } from './waves/set-aside-reader.js';
import { SetAsideController } from './waves/set-aside.controller.js';
import { SetAsideService } from './waves/set-aside.service.js';
import { WaveEndingTask } from './waves/wave-ending.task.js';
import { WaveWatch } from './waves/wave-watch.js';
import { Wave } from './waves/wave.entity.js';
import { WAVE_ALERTS } from './waves/waves.alerts.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Lead, Submission, MailPreference, OldSpelling, Wave]),
    ActivityModule,
    AlertsModule,
    ClientsModule,
    MailModule,
    StaffModule,
  ],
  // Batches first, or `counts` would be taken for a lead's id.
  controllers: [
    LeadBatchesController,
    LeadsController,
    EnquiriesController,
    MarketingController,
    SetAsideController,
    TurnsController,
  ],
  providers: [
    CallLinks,
    LeadsService,
    LeadBookings,
    ConversionService,
    FormerClients,
    IntakeService,
    EnquiriesService,
    GuideRequestsService,
    PreferencesService,
    RemindersService,
    ReplyClock,
    Releases,
    SetAsideReader,
    SetAsideService,
    Turns,
    WaveEndingTask,
    WaveWatch,
    provideHistory(LEAD_HISTORY),
    provideAlerts(LEAD_ALERTS),
    provideAlerts(WAVE_ALERTS),
  ],
  exports: [
    CallLinks,
    ConversionService,
    LeadBookings,
    LeadsService,
    PreferencesService,
    ReplyClock,
  ],
})
export class LeadsModule {}
