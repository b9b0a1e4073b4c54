import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../../core/activity/activity.module.js';
import { provideHistory } from '../../core/activity/history.js';
import { MailModule } from '../../core/mail/mail.module.js';
import { SettingsModule } from '../../core/settings/settings.module.js';
import { provideAlerts } from '../alerts/alert-rules.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { CalendarsModule } from '../calendars/calendars.module.js';
import { CandidatesModule } from '../candidates/candidates.module.js';
import { ClientsModule } from '../clients/clients.module.js';
import { ContactsModule } from '../clients/contacts/contacts.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { ScoresModule } from '../scores/scores.module.js';
import { BookingController } from './booking/booking.controller.js';
import { BookingService } from './booking/booking.service.js';
import { InterviewPlan } from './booking/interview-plan.entity.js';
import { PlansService } from './booking/plans.service.js';
import { StaffBookingService } from './booking/staff-booking.service.js';
import { Cancellations } from './interviews/cancellations.js';
import { Interviewers } from './interviews/interviewers.js';
import { InterviewLink } from './interviews/interview-link.entity.js';
import { InterviewLinks } from './interviews/interview-links.js';
import { InterviewMailsTask } from './interviews/interview-mails.task.js';
import { Interview } from './interviews/interview.entity.js';
import { InterviewsController } from './interviews/interviews.controller.js';
import { InterviewsService } from './interviews/interviews.service.js';
import { Invitations } from './interviews/invitations.js';
import { VerdictsService } from './interviews/verdicts.service.js';
import { MatchResumesService } from './match-resumes.service.js';
import { Match, MatchNote } from './match.entity.js';
import { MatchesController } from './matches.controller.js';
import { MatchesService } from './matches.service.js';
import { RankingService } from './ranking.service.js';
import { SharingService } from './sharing.service.js';
import { SHORTLIST_ALERTS } from './shortlists.alerts.js';
import { SHORTLIST_HISTORY } from './shortlists.history.js';
import { StepMails } from './step-mails.js';
import { ThreadService } from './thread.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Match, MatchNote, Interview, InterviewLink, InterviewPlan]),
    CalendarsModule,
    ActivityModule,
    AlertsModule,
    CandidatesModule,
    ClientsModule,
    ContactsModule,
    JobsModule,
    MailModule,
    ScoresModule,
    SettingsModule,
  ],
  controllers: [MatchesController, InterviewsController, BookingController],
  providers: [
    MatchesService,
    MatchResumesService,
    RankingService,
    SharingService,
    InterviewsService,
    Invitations,
    Cancellations,
    Interviewers,
    InterviewLinks,
    InterviewMailsTask,
    VerdictsService,
    BookingService,
    PlansService,
    StaffBookingService,
    StepMails,
    ThreadService,
    provideHistory(SHORTLIST_HISTORY),
    provideAlerts(SHORTLIST_ALERTS),
  ],
  exports: [
    MatchesService,
    SharingService,
    RankingService,
    InterviewsService,
    Cancellations,
    MatchResumesService,
    BookingService,
    Interviewers,
    PlansService,
    StepMails,
    ThreadService,
    VerdictsService,
  ],
})
export class MatchesModule {}
