import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MailService } from '../../core/mail/mail.service.js';
import type { MailTemplate } from '../../core/mail/templates.js';
import { phoneDoubtOf } from '../../core/mail/wording/enquiry-mails.js';
import { APPLICATION_RECEIVED } from '../../core/mail/wording/hiring-mails.js';
import { type Candidate, candidateSubject } from '../candidates/candidate.entity.js';
import type { JobRole } from '../jobs/job-role.entity.js';

/** It repeats nothing that was typed, or the form would mail any words to any address. */
const CONFIRMATION: MailTemplate<{ title: string; isResumeDropped: boolean }> = {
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
  constructor(private readonly mail: MailService) {}

  async send(tx: EntityManager, received: Received): Promise<void> {
    const { candidate, jobRole, email, phone, isResumeDropped } = received;
    const envelope = { to: email, about: candidateSubject(candidate) };
    await this.mail.queue(tx, CONFIRMATION, envelope, {
      title: jobRole.title,
      isResumeDropped,
      ...(phone && phoneDoubtOf(phone)),
    });
  }
}
