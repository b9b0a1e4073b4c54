import { Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import type { SentFile } from '../../platform/http/upload.js';
import { DAY, MINUTE } from '../../shared/dates.js';
import type { Candidate } from '../candidates/candidate.entity.js';
import { ConsentService } from '../candidates/consent.service.js';
import { IntakeService } from '../candidates/intake.service.js';
import { asResume } from '../candidates/resumes/resume-kind.js';
import { ResumesService } from '../candidates/resumes/resumes.service.js';
import { AdvertsService } from '../jobs/adverts.service.js';
import type { JobRole } from '../jobs/job-role.entity.js';
import { pairSubject } from '../jobs/pairing.js';
import type { ApplyDto } from './application.dto.js';
import { Application } from './application.entity.js';
import { Confirmation } from './confirmation.js';
import { ResumeAllowanceService } from './resume-allowance.service.js';
import { describeRefusal } from './resume-refusals.js';

/** The same answers again within this time are one application: a double tap, or a retry. */
const REPEAT_WINDOW = 10 * MINUTE;

/** To one address for one role in a day: enough for a household, and too few to flood a stranger. */
const MOST_CONFIRMATIONS = 3;

/** Someone who applies by mail may have given no phone or location. */
export type Applicant = Pick<ApplyDto, 'fullName' | 'email' | 'yearsExperience' | 'experience'> & {
  phone?: string | null;
  location?: string | null;
};

export interface Delivery {
  /** Already checked by `asResume`. */
  file?: NamedBytes;
  source: string;
  /** Whether to mail the applicant a confirmation. */
  confirms: boolean;
}

@Injectable()
export class ApplyingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly adverts: AdvertsService,
    private readonly allowance: ResumeAllowanceService,
    private readonly consent: ConsentService,
    private readonly intake: IntakeService,
    private readonly confirmation: Confirmation,
    private readonly resumes: ResumesService,
  ) {}

  async apply(slug: string, form: ApplyDto, sent?: SentFile) {
    const { faxNumber, hasConsentedToMarketing, ...answers } = form;
    if (faxNumber) return { isResumeDropped: false };
    const file = sent && asResume(sent);

    return inTransaction(
      this.db,
      async (tx) => {
        const jobRole = await this.adverts.getOpen(slug, tx);
        const delivery = { file, source: 'website', confirms: true };
        const { candidate, isResumeDropped } = await this.receive(tx, jobRole, answers, delivery);
        if (hasConsentedToMarketing) {
          const given = { email: answers.email, source: 'Application form' };
          await this.consent.record(tx, candidate, given, {
            type: 'visitor',
            name: answers.fullName,
          });
        }
        return { isResumeDropped };
      },
      { stepsAside: true },
    );
  }

  /** Takes in an application, however it came. The role is read with its client. */
  async receive(
    tx: EntityManager,
    jobRole: JobRole,
    answers: Applicant,
    { file, confirms }: Delivery,
  ) {
    const applicant = { type: 'visitor', name: answers.fullName } as const;
    const { candidate, isNew, addressHolder } = await this.intake.findOrAdd(tx, answers, applicant);
    if (!isNew) {
      const email = addressHolder ? undefined : answers.email;
      await this.intake.fillBlanks(tx, candidate, { ...answers, email }, applicant);
    }
    const resume = await this.store(tx, candidate, answers.email, file);
    const typed = { ...answers, phone: answers.phone ?? '', location: answers.location ?? '' };
    const values = { ...typed, ...resume, candidateId: candidate.id, jobRoleId: jobRole.id };
    const outcome = { candidate, isResumeDropped: resume.resumeRefusal !== null };
    const earlier = await tx.findBy(Application, {
      email: answers.email,
      jobRoleId: jobRole.id,
      createdAt: MoreThan(this.clock.in(-DAY)),
    });
    const isRepeat = (one: Application) =>
      one.createdAt > this.clock.in(-REPEAT_WINDOW) &&
      Object.keys(changesTo(one, values)).length === 0;
    if (earlier.some(isRepeat)) return outcome;

    const needsIdentityCheck = isNew && addressHolder !== undefined;
    const pair = { candidateId: candidate.id, jobRoleId: jobRole.id, isCurrent: true };
    const held = await tx.findOneBy(Application, pair);
    if (held) await tx.update(Application, held.id, { isCurrent: false });
    const { identifiers } = await tx.insert(Application, {
      ...values,
      stage: held?.stage ?? 'new',
      stageChangedAt: this.clock.now(),
      appliedAt: this.clock.now(),
      needsIdentityCheck,
      offersDetails: !isNew,
      ...stamps(this.clock.now()),
    });
    const resumeText = describeRefusal(resume.resumeRefusal) ?? file?.name;
    await this.events.publish(tx, {
      type: 'application.received',
      subject: pairSubject({ candidate, jobRole }),
      actor: applicant,
      data: {
        jobRole,
        answers: typed,
        resume: resumeText,
        isAddressShared: addressHolder !== undefined,
        needsIdentityCheck,
      },
    });

    const isAcknowledged = earlier.some(
      (one) => one.candidateId === candidate.id && one.resumeRefusal === resume.resumeRefusal,
    );
    const kinds = new Set(earlier.map((one) => `${one.candidateId} ${one.resumeRefusal ?? ''}`));
    if (confirms && !isAcknowledged && kinds.size < MOST_CONFIRMATIONS) {
      const applicationId = identifiers[0]?.id as number;
      await this.confirmation.send(tx, { ...answers, ...outcome, applicationId, jobRole });
    }
    return outcome;
  }

  private async store(tx: EntityManager, candidate: Candidate, email: string, file?: NamedBytes) {
    if (!file) return { resumeId: null, resumeRefusal: null };
    const copy = await this.resumes.findCopy(tx, candidate.id, file);
    if (copy) return { resumeId: copy.id, resumeRefusal: null };
    const resumeRefusal = await this.allowance.refusalFor(tx, email, file.bytes.length);
    const resume = resumeRefusal ? null : await this.resumes.addFromApplicant(tx, candidate, file);
    return { resumeId: resume?.id ?? null, resumeRefusal };
  }
}
