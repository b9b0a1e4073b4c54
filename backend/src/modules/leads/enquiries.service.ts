import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { ENQUIRY_RECEIVED, phoneDoubtOf } from '../../core/mail/wording/enquiry-mails.js';
import { Clock } from '../../platform/clock.js';
import { DAY } from '../../shared/dates.js';
import { labelOf, ROLE_FAMILIES, TIMELINES } from '../../shared/enquiry-options.js';
import { labelled } from '../../shared/facts.js';
import { CallLinks } from './call-links.js';
import type { ContactDto } from './form.dto.js';
import { IntakeService } from './intake.service.js';
import { type Lead, leadSubject } from './lead.entity.js';
import type { Submission } from './submission.entity.js';
import { WaveWatch } from './waves/wave-watch.js';

/** It repeats nothing that was typed, or the form would mail any words to any address. */
const CONFIRMATION: MailTemplate<{ url: string }> = {
  name: 'enquiry-received',
  wording: () => ENQUIRY_RECEIVED,
};

const factsOf = (enquiry: ContactDto) =>
  labelled({
    Name: enquiry.fullName,
    Company: enquiry.companyName,
    Email: enquiry.email,
    Phone: enquiry.phone,
    Roles: labelOf(ROLE_FAMILIES, enquiry.roles),
    Timeline: labelOf(TIMELINES, enquiry.urgency),
    'Number of hires': enquiry.teamSize,
    Salary: enquiry.salary,
    Experience: enquiry.experience,
  });

type Enquirer = Pick<Lead, 'id' | 'fullName' | 'assignedTo'>;

@Injectable()
export class EnquiriesService {
  constructor(
    private readonly clock: Clock,
    private readonly intake: IntakeService,
    private readonly events: EventBus,
    private readonly links: CallLinks,
    private readonly mail: MailService,
    private readonly waves: WaveWatch,
  ) {}

  /** Returns a link at which to book a call. A form with an `ipAddress` counts towards a wave. */
  async receive(body: ContactDto, ipAddress?: string | null): Promise<string> {
    const { fullName, companyName, phone, urgency, message } = body;
    const { url } = await this.waves.watch(ipAddress, async (tx, setAside) => {
      const { lead, newLeadId, submissionId, wasWaiting } = await this.intake.receive(tx, {
        kind: 'contact',
        name: body.form === 'booking' ? 'Booking form' : 'Contact form',
        body,
        person: { fullName, companyName, phone, hiringTimeline: urgency },
        facts: factsOf(body),
        message,
        setAside,
      });
      const url = this.links.urlOf(this.links.tokenFor(submissionId));
      // A wave under one known address would otherwise raise an alert for each form.
      if (lead && !(setAside && wasWaiting)) {
        await this.announce(tx, lead, body, newLeadId !== undefined);
        await this.confirm(tx, lead, body, url, DAY);
      }
      return { url, newLeadId };
    });
    return url;
  }

  /** For an enquiry that was set aside. It may have been confirmed before the wave was noticed. */
  async resume(tx: EntityManager, lead: Lead, { id, answers, createdAt }: Submission) {
    const enquiry = answers as ContactDto;
    const age = this.clock.now().getTime() - createdAt.getTime();
    await this.announce(tx, lead, enquiry, true);
    await this.confirm(tx, lead, enquiry, this.links.urlOf(this.links.tokenFor(id)), age + DAY);
  }

  @OnEvent('lead.set_aside')
  async holdConfirmation(tx: EntityManager, { subject }: DomainEvent<'lead.set_aside'>) {
    if (subject) await this.mail.withdrawUnsent(tx, CONFIRMATION, { about: subject });
  }

  private announce(tx: EntityManager, lead: Enquirer, enquiry: ContactDto, isNew: boolean) {
    return this.events.publish(tx, {
      type: 'lead.enquired',
      subject: leadSubject(lead),
      actor: { type: 'visitor', name: enquiry.fullName },
      data: { enquiry, facts: factsOf(enquiry), isNew },
    });
  }

  private async confirm(
    tx: EntityManager,
    lead: Enquirer,
    { email, phone }: ContactDto,
    url: string,
    onceIn: number,
  ) {
    if (await this.mail.wasWrittenWithin(tx, CONFIRMATION, email, onceIn)) return;
    const envelope = { to: email, about: leadSubject(lead) };
    await this.mail.queue(tx, CONFIRMATION, envelope, { url, ...phoneDoubtOf(phone) });
  }
}
