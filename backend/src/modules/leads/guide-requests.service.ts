import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { GUIDE } from '../../core/mail/wording/enquiry-mails.js';
import { Config } from '../../platform/config/config.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import { DAY } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { LIMITS } from '../../shared/limits.js';
import type { GuideRequestDto } from './form.dto.js';
import { IntakeService } from './intake.service.js';
import { leadSubject } from './lead.entity.js';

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
    private readonly db: EntityManager,
    private readonly config: Config,
    private readonly intake: IntakeService,
    private readonly mail: MailService,
  ) {}

  receive(body: GuideRequestDto): Promise<void> {
    const { name, fullName } = formOf(body);
    const { email, company = null } = body;
    return inTransaction(this.db, async (tx) => {
      const received = await this.intake.receive(tx, {
        kind: 'guide',
        name,
        body,
        person: { fullName, companyName: company, phone: null, hiringTimeline: null },
        facts: labelled({ Name: fullName, Company: company, Email: email }),
      });
      if (!received?.lead || (await this.mail.wasWrittenWithin(tx, GUIDE_MAIL, email, DAY))) return;
      const url = `${this.config.publicUrl}/api/download-guide`;
      await this.mail.queue(
        tx,
        GUIDE_MAIL,
        { to: email, about: leadSubject(received.lead) },
        { url },
      );
    });
  }
}
