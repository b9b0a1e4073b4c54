import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import type { Appointment } from '../../../core/mail/calendar.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import { INTERVIEW_MAILS } from '../../../core/mail/wording/hiring-mails.js';
import type { LabelledSubject } from '../../../core/records/subject.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { formatAppointment } from '../../../shared/dates.js';
import { type Fact, labelled } from '../../../shared/facts.js';
import { firstNameOf } from '../../../shared/text.js';
import { pairSubject } from '../../jobs/pairing.js';
import { InterviewPlan } from '../booking/interview-plan.entity.js';
import { Interviewers } from './interviewers.js';
import { InterviewLinks } from './interview-links.js';
import type { Interview } from './interview.entity.js';

type News = keyof typeof INTERVIEW_MAILS;

const INTERVIEW_MAIL: MailTemplate<
  Record<'firstName' | 'about' | 'role' | 'when', string> & {
    news: News;
    facts: Fact[];
    url: string | null;
  }
> = { name: 'interview', wording: ({ news }) => INTERVIEW_MAILS[news] };

export const appointmentOf = (
  interview: Interview,
  startsAt: Date,
  summary: string,
): Appointment => ({
  uid: interview.uid,
  sequence: interview.sequence,
  minutes: interview.minutes,
  isCancelled: interview.cancelledAt !== null,
  location: interview.place,
  startsAt,
  summary,
});

type Side = Record<'name' | 'other' | 'about', string> & { to: string | null; isClient: boolean };

function sidesOf({ match, contactName, contactEmail }: Interview): [client: Side, candidate: Side] {
  const { candidate, jobRole } = match;
  const { companyName } = jobRole.clientCompany;
  return [
    {
      isClient: true,
      to: contactEmail,
      name: contactName,
      other: candidate.fullName,
      about: `${candidate.fullName} for ${jobRole.title}`,
    },
    {
      isClient: false,
      to: candidate.email,
      name: candidate.fullName,
      other: `${contactName}, ${companyName}`,
      about: `${jobRole.title} at ${companyName}`,
    },
  ];
}

/** Tells the client and the candidate of an interview as it now stands. */
@Injectable()
export class Invitations {
  constructor(
    private readonly interviewers: Interviewers,
    private readonly links: InterviewLinks,
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  async send(
    tx: EntityManager,
    interview: Interview,
    startsAt: Date,
    by: Actor,
    about: LabelledSubject = pairSubject(interview.match),
  ): Promise<void> {
    const { cancelledAt, sequence } = interview;
    const news = cancelledAt ? 'cancelled' : sequence > 0 ? 'changed' : 'confirmed';
    for (const side of sidesOf(interview)) {
      if (!side.to) continue;
      const values = await this.valuesFor(tx, interview, startsAt, side, news);
      const appointment = {
        ...appointmentOf(interview, startsAt, `Interview: ${side.about}`),
        description: values.advice,
      };
      await this.mail.queue(tx, INTERVIEW_MAIL, { to: side.to, by, appointment, about }, values);
    }
  }

  async remind(tx: EntityManager, interview: Interview, startsAt: Date): Promise<void> {
    const { match, contactEmail } = interview;
    // Someone whose access has been withdrawn hears no more of the candidate.
    const isHostAdmitted = Boolean(await this.interviewers.only(tx, match.jobRole, contactEmail));
    for (const side of sidesOf(interview)) {
      if (!side.to || (side.isClient && !isHostAdmitted)) continue;
      const values = await this.valuesFor(tx, interview, startsAt, side, 'reminder');
      await this.mail.queue(tx, INTERVIEW_MAIL, { to: side.to, about: pairSubject(match) }, values);
    }
  }

  /** Only to the client, as the candidate never heard of the request to move it. */
  async sendUnchanged(tx: EntityManager, interview: Interview, startsAt: Date, by: Actor) {
    const [client] = sidesOf(interview);
    const values = await this.valuesFor(tx, interview, startsAt, client, 'unchanged');
    const envelope = { to: interview.contactEmail, by, about: pairSubject(interview.match) };
    await this.mail.queue(tx, INTERVIEW_MAIL, envelope, values);
  }

  private async valuesFor(
    tx: EntityManager,
    { match, minutes, place, cancelledAt, contactEmail, candidateTimeZone }: Interview,
    startsAt: Date,
    { name, other, about, isClient }: Side,
    news: News,
  ) {
    const { timeZone, phone } = await this.settings.get('business', tx);
    const plan = await tx.findOneBy(InterviewPlan, { jobRoleId: match.jobRoleId });
    const ownZone = isClient ? null : candidateTimeZone;
    const when = formatAppointment(startsAt, ownZone ?? plan?.timeZone ?? timeZone);
    const url = cancelledAt
      ? null
      : await this.links.urlOf(tx, match, isClient ? contactEmail : undefined);
    return {
      url,
      news,
      when,
      firstName: firstNameOf(name),
      role: match.jobRole.title,
      // Others may read a calendar, so the link stays in the mail.
      advice: `${url ? 'To move or cancel it, use the link in our email. ' : ''}Questions? Call us on ${phone}.`,
      about,
      facts: labelled({
        When: when,
        Length: `${minutes} minutes`,
        Where: place,
        With: other,
        Role: match.jobRole.title,
      }),
    };
  }
}
