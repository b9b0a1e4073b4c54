import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { CalendarsModule } from '../calendars/calendars.module.js';
import { LeadsModule } from '../leads/leads.module.js';
import { Booking } from './booking.entity.js';
import { CALL_ALERTS } from './bookings.alerts.js';
import { BookingsController } from './bookings.controller.js';
import { CALL_HISTORY } from './bookings.history.js';
import { BookingsService } from './bookings.service.js';
import { CallNotices } from './call-notices.js';
import { CallRemindersTask } from './call-reminders.task.js';
import { ChangesOfHost } from './changes-of-host.js';
import { DeletedLeads } from './deleted-leads.js';
import { PickerController } from './picker.controller.js';
import { PickerService } from './picker.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Booking]),
    ActivityModule,
    AlertsModule,
    CalendarsModule,
    LeadsModule,
    MailModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [BookingsController, PickerController],
  providers: [
    BookingsService,
    PickerService,
    CallNotices,
    CallRemindersTask,
    ChangesOfHost,
    DeletedLeads,
    provideHistory(CALL_HISTORY),
    provideAlerts(CALL_ALERTS),
  ],
  exports: [BookingsService],
})
export class BookingsModule {}
