import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import type { Appointment } from '../../../core/mail/calendar.js';
import { MailService } from '../../../core/mail/mail.service.js';
import type { MailTemplate } from '../../../core/mail/templates.js';
import type { LabelledSubject } from '../../../core/records/subject.js';
import { SettingsService } from '../../../core/settings/settings.service.js';
import { formatAppointment } from '../../../shared/dates.js';
import { labelled } from '../../../shared/facts.js';
import { firstNameOf } from '../../../shared/text.js';
import { pairSubject } from '../../jobs/pairing.js';
import type { Interview } from './interview.entity.js';

const INTERVIEW_MAIL: MailTemplate<
  Record<'heading' | 'greeting' | 'news' | 'advice' | 'about', string> & { facts: object[] }
> = { name: 'interview', subject: ({ heading, about }) => `${heading}: ${about}` };

const WORDS = {
  confirmed: [
    'Interview confirmed',
    'Your interview is booked. The attached invitation adds it to your calendar.',
  ],
  changed: [
    'Interview changed',
    'Your interview has changed. The attached invitation updates your calendar.',
  ],
  cancelled: [
    'Interview cancelled',
    'This interview is no longer going ahead. The attachment takes it out of your calendar.',
  ],
  unchanged: [
    'Interview not moved',
    'We could not move this interview as you asked. It goes ahead as booked.',
  ],
} as const;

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

type Side = Record<'name' | 'other' | 'about', string> & { to: string | null };

function sidesOf({ match, contactName, contactEmail }: Interview): [client: Side, candidate: Side] {
  const { candidate, jobRole } = match;
  const { companyName } = jobRole.clientCompany;
  return [
    {
      to: contactEmail,
      name: contactName,
      other: candidate.fullName,
      about: `${candidate.fullName} for ${jobRole.title}`,
    },
    {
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
    const words = cancelledAt ? 'cancelled' : sequence > 0 ? 'changed' : 'confirmed';
    for (const side of sidesOf(interview)) {
      if (!side.to) continue;
      const values = await this.valuesFor(tx, interview, startsAt, side, words);
      const appointment = {
        ...appointmentOf(interview, startsAt, `Interview: ${side.about}`),
        description: values.advice,
      };
      await this.mail.queue(tx, INTERVIEW_MAIL, { to: side.to, by, appointment, about }, values);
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
    { match, minutes, place, cancelledAt }: Interview,
    startsAt: Date,
    { name, other, about }: Side,
    words: keyof typeof WORDS,
  ) {
    const { timeZone, phone } = await this.settings.get('business', tx);
    const [heading, news] = WORDS[words];
    const asks = cancelledAt || words === 'unchanged' ? 'Questions?' : 'Need to move it?';
    return {
      heading,
      greeting: `Hi ${firstNameOf(name)},`,
      news,
      advice: `${asks} Reply to this email, or call us on ${phone}.`,
      about,
      facts: labelled({
        When: formatAppointment(startsAt, timeZone),
        Length: `${minutes} minutes`,
        Where: place,
        With: other,
        Role: match.jobRole.title,
      }),
    };
  }
}
