import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { labelled } from '../../activity/describe-changes.js';
import type { Actor } from '../../common/access.js';
import { formatAppointment } from '../../common/dates.js';
import { firstNameOf } from '../../common/text.js';
import { pairSubject } from '../../jobs/pairing.js';
import type { Appointment } from '../../mail/calendar.js';
import { MailService } from '../../mail/mail.service.js';
import type { MailTemplate } from '../../mail/templates.js';
import { SettingsService } from '../../settings/settings.service.js';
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

/** Tells the client and the candidate of an interview as it now stands. */
@Injectable()
export class Invitations {
  constructor(
    private readonly mail: MailService,
    private readonly settings: SettingsService,
  ) {}

  async send(tx: EntityManager, interview: Interview, startsAt: Date, by: Actor): Promise<void> {
    const { timeZone, phone } = await this.settings.get('business', tx);
    const { match, contactName, contactEmail, cancelledAt, sequence } = interview;
    const { candidate, jobRole } = match;
    const { companyName } = jobRole.clientCompany;
    const [heading, news] =
      WORDS[cancelledAt ? 'cancelled' : sequence > 0 ? 'changed' : 'confirmed'];
    const advice = `${cancelledAt ? 'Questions?' : 'Need to move it?'} Reply to this email, or call us on ${phone}.`;
    const sides = [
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
    for (const { to, name, other, about } of sides) {
      if (!to) continue;
      const facts = labelled({
        When: formatAppointment(startsAt, timeZone),
        Length: `${interview.minutes} minutes`,
        Where: interview.place,
        With: other,
        Role: jobRole.title,
      });
      const appointment = {
        ...appointmentOf(interview, startsAt, `Interview: ${about}`),
        description: advice,
      };
      const greeting = `Hi ${firstNameOf(name)},`;
      const envelope = { to, by, appointment, about: pairSubject(match) };
      await this.mail.queue(tx, INTERVIEW_MAIL, envelope, {
        heading,
        greeting,
        news,
        advice,
        about,
        facts,
      });
    }
  }
}
