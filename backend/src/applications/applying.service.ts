import { Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import { labelled } from '../activity/describe-changes.js';
import { AlertsService } from '../alerts/alerts.service.js';
import { candidateSubject } from '../candidates/candidate.entity.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { Clock } from '../common/clock.js';
import { DAY, MINUTE } from '../common/dates.js';
import { changesTo, stamps } from '../common/editing.js';
import type { SentFile } from '../common/upload.js';
import { inTransaction } from '../database/transaction.js';
import { AdvertsService } from '../jobs/adverts.service.js';
import { pairSubject } from '../jobs/pairing.js';
import { MailService } from '../mail/mail.service.js';
import type { MailTemplate } from '../mail/templates.js';
import { asResume } from '../resumes/resume-kind.js';
import { ResumesService } from '../resumes/resumes.service.js';
import type { ApplyDto } from './application.dto.js';
import { Application } from './application.entity.js';

/** The same answers again within this time are one application: a double tap, or a retry. */
const REPEAT_WINDOW = 10 * MINUTE;

/** It repeats nothing that was typed, or the form would mail any words to any address. */
const CONFIRMATION: MailTemplate<{ title: string }> = {
  name: 'application-received',
  subject: ({ title }) => `We’ve received your application for ${title}`,
};

@Injectable()
export class ApplyingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly adverts: AdvertsService,
    private readonly alerts: AlertsService,
    private readonly candidates: CandidatesService,
    private readonly mail: MailService,
    private readonly resumes: ResumesService,
  ) {}

  async apply(slug: string, { faxNumber, ...answers }: ApplyDto, sent?: SentFile): Promise<void> {
    if (faxNumber) return;
    const file = sent && asResume(sent);
    const { fullName, email, experience } = answers;
    const applicant = { type: 'visitor', name: fullName } as const;

    await inTransaction(this.db, async (tx) => {
      const jobRole = await this.adverts.getOpen(slug, tx);
      const candidate = await this.candidates.findOrAdd(tx, answers, applicant);
      const resumeId = file ? (await this.resumes.keep(tx, candidate, file)).id : null;
      const pair = { candidateId: candidate.id, jobRoleId: jobRole.id };
      const recent = await tx.findBy(Application, {
        ...pair,
        createdAt: MoreThan(this.clock.in(-REPEAT_WINDOW)),
      });
      if (recent.some((one) => Object.keys(changesTo(one, { ...answers, resumeId })).length === 0))
        return;
      await tx.insert(Application, { ...answers, ...pair, resumeId, ...stamps(this.clock.now()) });

      const about = pairSubject({ candidate, jobRole });
      const summary = `${fullName} applied for ${jobRole.title}`;
      const facts = labelled({
        Email: email,
        Phone: answers.phone,
        Location: answers.location,
        'Years of experience': answers.yearsExperience?.toString(),
        Resume: file?.name,
      });
      await this.activity.record(tx, about, applicant, {
        kind: 'submission',
        summary,
        body: experience,
        facts,
      });
      await this.alerts.raise(tx, {
        alertType: 'new_application',
        message: `${summary} at ${jobRole.clientCompany.companyName}`,
        email,
        about,
        owner: jobRole.clientCompany.assignedTo,
        facts: [...facts, ...labelled({ Experience: experience })],
      });
      if (!(await this.mail.wasWrittenWithin(tx, CONFIRMATION, email, DAY))) {
        const envelope = { to: email, about: candidateSubject(candidate) };
        await this.mail.queue(tx, CONFIRMATION, envelope, { title: jobRole.title });
      }
    });
  }
}
