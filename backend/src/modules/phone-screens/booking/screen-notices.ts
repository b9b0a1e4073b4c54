import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import type { Appointment } from '../../../core/mail/calendar.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { SCREEN_CALL, SCREEN_MAILS } from '../../../core/mail/wording/calendar-mails.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { StaffService } from '../../../core/staff/staff.service.js';
import { Config } from '../../../platform/config/config.js';
import { formatAppointment } from '../../../shared/dates.js';
import { labelled } from '../../../shared/facts.js';
import { SCREEN_MINUTES } from '../../../shared/phone-screens.js';
import { needsShortlisting } from '../../../shared/pipeline.js';
import type { Application } from '../../applications/application.entity.js';
import { ownLinkOf } from '../../applications/own-link.js';
import { emailOf, phoneOf } from '../../applications/reach.js';
import { type CallMail, HOST_MAIL } from '../../calendars/host-mail.js';
import { candidateSubject } from '../../candidates/candidate.entity.js';
import { discreetTitleOf } from '../../jobs/unnamed.js';
import type { TimedScreen } from './screen-booking.entity.js';

export type News = keyof typeof SCREEN_MAILS;

const CANDIDATE_MAIL: MailTemplate<CallMail & { news: News; role: string }> = {
  name: 'call',
  wording: ({ news }) => SCREEN_MAILS[news],
};

const TAKES_IT_OUT = 'The attachment takes it out of your calendar.';

const TO_HOST = {
  booked: ['Phone screen booked with', 'They are expecting you to ring.'],
  moved: ['Phone screen changed with', 'The attached invitation updates your calendar.'],
  reminder: ['Coming up: a phone screen with', 'They are expecting you to ring.'],
  cancelled: ['Phone screen cancelled with', `They can choose another time. ${TAKES_IT_OUT}`],
  calledOff: ['Phone screen cancelled with', TAKES_IT_OUT],
  handedOn: ['A colleague now has the phone screen with', TAKES_IT_OUT],
} as const;

const appointmentOf = (screen: TimedScreen, summary: string, description: string): Appointment => ({
  uid: screen.uid,
  sequence: screen.sequence,
  startsAt: screen.startsAt,
  minutes: SCREEN_MINUTES,
  isCancelled: screen.cancelledAt !== null,
  summary,
  description,
});

const queueUrlOf = ({ id, jobRoleId }: Application, publicUrl: string) =>
  `${publicUrl}/admin/roles/${jobRoleId}/review?at=${id}`;

export const hostAppointmentOf = (
  screen: TimedScreen,
  application: Application,
  publicUrl: string,
): Appointment => ({
  ...appointmentOf(
    screen,
    `Phone screen: ${application.candidate.fullName}, ${application.jobRole.title}`,
    queueUrlOf(application, publicUrl),
  ),
  location: screen.phone ?? phoneOf(application),
});

/** Tells a candidate and their host of a phone screen. The candidate's mail never names the client. */
@Injectable()
export class ScreenNotices {
  constructor(
    private readonly config: Config,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
    private readonly staff: StaffService,
  ) {}

  async tellCandidate(
    tx: EntityManager,
    application: Application,
    news: News,
    { screen, by }: { screen?: TimedScreen; by?: Actor },
  ): Promise<void> {
    const to = emailOf(application);
    if (!to || (news === 'reminder' && (await this.mail.wasLastRefused(tx, to)))) return;
    const { publicUrl } = this.config;
    const { tradingName, timeZone } = await this.settings.get('business', tx);
    // Their own page may be about to go. But to someone who has gone further, other roles read as a no.
    const { stage } = application;
    const hasAdvanced = stage === 'screened' || needsShortlisting(stage);
    const isCalledOff = news === 'calledOff';
    const action = isCalledOff && hasAdvanced ? 'See your application' : SCREEN_MAILS[news].action;
    const url =
      isCalledOff && !hasAdvanced
        ? `${publicUrl}/jobs`
        : await ownLinkOf(tx, publicUrl, application.id);
    const title = discreetTitleOf(application.jobRole);
    const when = screen ? formatAppointment(screen.startsAt, screen.timeZone ?? timeZone) : '';
    const appointment =
      screen && news !== 'reminder'
        ? appointmentOf(screen, `Phone call with ${tradingName}`, `${action}: ${url}`)
        : undefined;
    const facts = labelled({ When: when, What: SCREEN_CALL, Role: title });
    const envelope = { to, by, appointment, about: candidateSubject(application.candidate) };
    const role = title ?? 'one of our roles';
    await this.mail.queue(tx, CANDIDATE_MAIL, envelope, { news, role, when, url, action, facts });
  }

  async tellHost(
    tx: EntityManager,
    application: Application,
    news: keyof typeof TO_HOST,
    screen: TimedScreen,
  ): Promise<void> {
    const { candidate, jobRole } = application;
    const { publicUrl } = this.config;
    const [start, opening] = TO_HOST[news];
    const appointment = hostAppointmentOf(screen, application, publicUrl);
    const envelope = {
      about: candidateSubject(candidate),
      appointment: news === 'reminder' ? undefined : appointment,
    };
    await this.toStaff(tx, screen, envelope, {
      heading: `${start} ${candidate.fullName}`,
      opening,
      ...(news === 'calledOff'
        ? this.toToday()
        : { action: 'Open the phone screen', url: queueUrlOf(application, publicUrl) }),
      facts: labelled({
        Ring: appointment.isCancelled ? null : appointment.location,
        Role: `${jobRole.title} at ${jobRole.clientCompany.companyName}`,
      }),
    });
  }

  /** With no name, since nothing of the candidate may be kept. */
  tellHostUnnamed(tx: EntityManager, screen: TimedScreen): Promise<void> {
    const link = this.toToday();
    const appointment = appointmentOf(screen, 'Phone screen', link.url);
    const heading = 'A phone screen is cancelled';
    const opening = `The candidate’s data has been erased. ${TAKES_IT_OUT}`;
    return this.toStaff(tx, screen, { appointment }, { heading, opening, facts: [], ...link });
  }

  private toToday() {
    return { action: 'See what else is booked', url: `${this.config.publicUrl}/admin` };
  }

  private async toStaff(
    tx: EntityManager,
    { hostId, startsAt }: TimedScreen,
    envelope: { about?: ReturnType<typeof candidateSubject>; appointment?: Appointment },
    values: Omit<CallMail, 'when'> & Record<'heading' | 'opening', string>,
  ) {
    const when = formatAppointment(startsAt, (await this.settings.get('business', tx)).timeZone);
    const filled = { ...values, when, facts: [...labelled({ When: when }), ...values.facts] };
    for (const { email: to } of await this.staff.ownerOrAll(tx, 'hiring.manage', hostId))
      await this.mail.queue(tx, HOST_MAIL, { ...envelope, to, isInternal: true }, filled);
  }
}
