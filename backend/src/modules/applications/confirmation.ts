import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { phoneDoubtOf } from '../../core/mail/wording/enquiry-mails.js';
import { APPLICATION_RECEIVED } from '../../core/mail/wording/hiring-mails.js';
import { Config } from '../../platform/config/config.js';
import { hasBeenTold } from '../../shared/answers.js';
import { type Candidate, candidateSubject } from '../candidates/candidate.entity.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { discreetTitleOf } from '../jobs/unnamed.js';
import { Application } from './application.entity.js';
import { ownLinkOf } from './own-link.js';

/** It repeats nothing that was typed, or the form would mail any words to any address. */
const CONFIRMATION: MailTemplate<{
  title: string;
  isResumeDropped: boolean;
  isTurnedDown: boolean;
  url: string;
}> = {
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
    const { applicationId, candidate, jobRole, email, phone, isResumeDropped } = received;
    const envelope = { to: email, about: candidateSubject(candidate) };
    const { stage, answerStatus } = await tx.findOneByOrFail(Application, { id: applicationId });
    // A name and a phone can join an application to someone, but do not show that it is theirs to follow.
    const isTheirs = candidate.email === email || stage === 'new';
    await this.mail.queue(tx, CONFIRMATION, envelope, {
      title: discreetTitleOf(jobRole) ?? 'one of our roles',
      url: isTheirs ? await ownLinkOf(tx, this.config.publicUrl, applicationId) : '',
      isTurnedDown: isTheirs && hasBeenTold(answerStatus),
      isResumeDropped,
      ...(phone && phoneDoubtOf(phone)),
    });
  }
}
