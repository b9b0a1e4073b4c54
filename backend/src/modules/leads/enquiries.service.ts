import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { ENQUIRY_RECEIVED, phoneDoubtOf } from '../../core/mail/wording/enquiry-mails.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { DAY } from '../../shared/dates.js';
import { labelOf, ROLE_FAMILIES, TIMELINES } from '../../shared/enquiry-options.js';
import { labelled } from '../../shared/facts.js';
import { CallLinks } from './call-links.js';
import type { ContactDto } from './form.dto.js';
import { IntakeService } from './intake.service.js';
import { leadSubject } from './lead.entity.js';

/** It repeats nothing that was typed, or the form would mail any words to any address. */
const CONFIRMATION: MailTemplate<{ url: string }> = {
  name: 'enquiry-received',
  wording: () => ENQUIRY_RECEIVED,
};

@Injectable()
export class EnquiriesService {
  constructor(
    private readonly db: EntityManager,
    private readonly intake: IntakeService,
    private readonly events: EventBus,
    private readonly links: CallLinks,
    private readonly mail: MailService,
  ) {}

  /** Returns a link at which to book a call. */
  receive(body: ContactDto): Promise<string> {
    const { fullName, companyName, email, phone, urgency, message } = body;
    const facts = labelled({
      Name: fullName,
      Company: companyName,
      Email: email,
      Phone: phone,
      Roles: labelOf(ROLE_FAMILIES, body.roles),
      Timeline: labelOf(TIMELINES, urgency),
      'Number of hires': body.teamSize,
      Salary: body.salary,
      Experience: body.experience,
    });
    return inTransaction(this.db, async (tx) => {
      const received = await this.intake.receive(tx, {
        kind: 'contact',
        name: body.form === 'booking' ? 'Booking form' : 'Contact form',
        body,
        person: { fullName, companyName, phone, hiringTimeline: urgency },
        facts,
        message,
      });
      const url = this.links.urlOf(this.links.tokenFor(received?.submissionId));
      if (!received?.lead) return url;

      const about = leadSubject(received.lead);
      await this.events.publish(tx, {
        type: 'lead.enquired',
        subject: about,
        actor: { type: 'visitor', name: fullName },
        data: { enquiry: body, facts, isNew: received.isNew, owner: received.lead.assignedTo },
      });
      if (!(await this.mail.wasWrittenWithin(tx, CONFIRMATION, email, DAY))) {
        await this.mail.queue(
          tx,
          CONFIRMATION,
          { to: email, about },
          { url, ...phoneDoubtOf(phone) },
        );
      }
      return url;
    });
  }
}
