import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { Encryption } from '../../platform/database/encryption.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { ContactsModule } from '../clients/contacts/contacts.module.js';
import { BusyTimes } from './busy-times.js';
import { CalendarFetcher } from './calendar-fetcher.js';
import { CalendarReadingTask } from './calendar-reading.task.js';
import { CalendarsController } from './calendars.controller.js';
import { CALENDARS_ALERTS, CALENDARS_HISTORY } from './calendars.events.js';
import { Hosts } from './hosts.js';
import { HoursService } from './hours.service.js';
import { LinkedCalendar } from './linked-calendar.entity.js';
import { LinkedCalendars } from './linked-calendars.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([LinkedCalendar]),
    ActivityModule,
    AlertsModule,
    ContactsModule,
    MailModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [CalendarsController],
  providers: [
    BusyTimes,
    CalendarFetcher,
    CalendarReadingTask,
    Encryption,
    Hosts,
    HoursService,
    LinkedCalendars,
    provideHistory(CALENDARS_HISTORY),
    provideAlerts(CALENDARS_ALERTS),
  ],
  exports: [BusyTimes, Hosts, LinkedCalendars],
})
export class CalendarsModule {}
