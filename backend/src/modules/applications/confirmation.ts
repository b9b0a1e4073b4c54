import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { phoneDoubtOf } from '../../core/mail/wording/enquiry-mails.js';
import { APPLICATION_RECEIVED } from '../../core/mail/wording/hiring-mails.js';
import { Config } from '../../platform/config/config.js';
import { type Candidate, candidateSubject } from '../candidates/candidate.entity.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { discreetTitleOf } from '../jobs/unnamed.js';
import { Application } from './application.entity.js';
import { ownLinkOf } from './own-link.js';

/** It repeats nothing that was typed, or the form would mail any words to any address. */
const CONFIRMATION: MailTemplate<{ title: string; isResumeDropped: boolean; url: string }> = {
  name: 'application-received',
  wording: () => APPLICATION_RECEIVED,
};

interface Received {
  applicationId: number;
  candidate: Candidate;
  jobRole: JobRole;
  /** As the applicant gave them. */
  email: string;
  phone?: string | null;
  isResumeDropped: boolean;
}

/** Tells an applicant that their application is in. */
@Injectable()
export class Confirmation {
  constructor(
    private readonly config: Config,
    private readonly mail: MailService,
  ) {}

  async send(tx: EntityManager, received: Received): Promise<void> {
    const { candidate, jobRole, email, phone, isResumeDropped } = received;
    const envelope = { to: email, about: candidateSubject(candidate) };
    await this.mail.queue(tx, CONFIRMATION, envelope, {
      title: discreetTitleOf(jobRole) ?? 'one of our roles',
      url: await this.linkFor(tx, received),
      isResumeDropped,
      ...(phone && phoneDoubtOf(phone)),
    });
  }

  /** A name and a phone can join an application to someone, but do not show that it is theirs to follow. */
  private async linkFor(tx: EntityManager, { applicationId: id, candidate, email }: Received) {
    const isTheirs =
      candidate.email === email || (await tx.existsBy(Application, { id, stage: 'new' }));
    return isTheirs ? ownLinkOf(tx, this.config.publicUrl, id) : '';
  }
}
