import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { GUIDE } from '../../core/mail/wording/enquiry-mails.js';
import { Clock } from '../../platform/clock.js';
import { Config } from '../../platform/config/config.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { LIMITS } from '../../shared/limits.js';
import type { GuideRequestDto } from './form.dto.js';
import { IntakeService } from './intake.service.js';
import { type Lead, leadSubject } from './lead.entity.js';
import type { Submission } from './submission.entity.js';
import { WaveWatch } from './waves/wave-watch.js';

/** Like the confirmation of an enquiry, it repeats nothing that was typed. */
const GUIDE_MAIL: MailTemplate<{ url: string }> = {
  name: 'guide',
  wording: () => GUIDE,
};

/** One form asks for a name, and the other for its two parts. */
function formOf({ name, firstName, lastName }: GuideRequestDto) {
  if (name) return { name: 'Free guide form', fullName: name };
  if (firstName && lastName) {
    const fullName = Array.from(`${firstName} ${lastName}`).slice(0, LIMITS.shortText).join('');
    return { name: 'Recruiter fee guide form', fullName };
  }
  if (firstName) throw new FieldErrors({ lastName: 'Last name is required' });
  throw new FieldErrors(
    lastName ? { firstName: 'First name is required' } : { name: 'Name is required' },
  );
}

@Injectable()
export class GuideRequestsService {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly intake: IntakeService,
    private readonly mail: MailService,
    private readonly waves: WaveWatch,
  ) {}

  /** A form with an `ipAddress` counts towards a wave. */
  async receive(body: GuideRequestDto, ipAddress?: string | null): Promise<void> {
    const { name, fullName } = formOf(body);
    const { email, company = null } = body;
    await this.waves.watch(ipAddress, async (tx, setAside) => {
      const received = await this.intake.receive(tx, {
        kind: 'guide',
        name,
        body,
        person: { fullName, companyName: company, phone: null, hiringTimeline: null },
        facts: labelled({ Name: fullName, Company: company, Email: email }),
        setAside,
      });
      if (received.lead) await this.send(tx, received.lead, email, DAY);
      return received;
    });
  }

  /** For a request that was set aside. The guide may have gone before the wave was noticed. */
  resume(tx: EntityManager, lead: Lead, { answers, createdAt }: Submission): Promise<void> {
    const age = this.clock.now().getTime() - createdAt.getTime();
    return this.send(tx, lead, answers.email, age + DAY);
  }

  @OnEvent('lead.set_aside')
  async holdGuide(tx: EntityManager, { subject }: DomainEvent<'lead.set_aside'>) {
    if (subject) await this.mail.withdrawUnsent(tx, GUIDE_MAIL, { about: subject });
  }

  private async send(
    tx: EntityManager,
    lead: Pick<Lead, 'id' | 'fullName'>,
    to: string,
    onceIn: number,
  ) {
    if (await this.mail.wasWrittenWithin(tx, GUIDE_MAIL, to, onceIn)) return;
    const url = `${this.config.publicUrl}/api/download-guide`;
    await this.mail.queue(tx, GUIDE_MAIL, { to, about: leadSubject(lead) }, { url });
  }
}
