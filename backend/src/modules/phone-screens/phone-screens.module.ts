import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { StaffModule } from '../../core/staff/staff.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { CalendarsModule } from '../calendars/calendars.module.js';
import { CallsModule } from '../calls/calls.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { FollowUpsModule } from '../follow-ups/follow-ups.module.js';
import { ScreenBooking } from './booking/screen-booking.entity.js';
import { SCREEN_BOOKING_HISTORY } from './booking/screen-booking.events.js';
import { ScreenBookingsController } from './booking/screen-bookings.controller.js';
import { ScreenBookings } from './booking/screen-bookings.service.js';
import { ScreenChanges } from './booking/screen-changes.js';
import { ScreenInvitations } from './booking/screen-invitations.service.js';
import { ScreenNotices } from './booking/screen-notices.js';
import { ScreenRemindersTask } from './booking/screen-reminders.task.js';
import { CallBack } from './call-back.entity.js';
import { CallBacksService } from './call-backs.service.js';
import { PhoneScreen } from './phone-screen.entity.js';
import { PhoneScreensController } from './phone-screens.controller.js';
import { PHONE_SCREEN_HISTORY } from './phone-screens.history.js';
import { PhoneScreensService } from './phone-screens.service.js';
import { PhoneScript } from './phone-script.entity.js';
import { PipelineChanges } from './pipeline-changes.js';
import { ScriptsService } from './scripts.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([CallBack, PhoneScreen, PhoneScript, ScreenBooking]),
    ActivityModule,
    ApplicationsModule,
    CalendarsModule,
    CallsModule,
    CandidatesModule,
    FollowUpsModule,
    MailModule,
    SettingsModule,
    StaffModule,
  ],
  controllers: [PhoneScreensController, ScreenBookingsController],
  providers: [
    CallBacksService,
    PhoneScreensService,
    PipelineChanges,
    ScreenBookings,
    ScreenChanges,
    ScreenInvitations,
    ScreenNotices,
    ScreenRemindersTask,
    ScriptsService,
    provideHistory(PHONE_SCREEN_HISTORY),
    provideHistory(SCREEN_BOOKING_HISTORY),
  ],
  exports: [CallBacksService, ScreenBookings, ScriptsService],
})
export class PhoneScreensModule {}
