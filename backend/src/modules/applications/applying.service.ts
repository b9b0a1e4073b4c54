import { Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { NamedBytes } from '../../platform/files/files.service.js';
import type { SentFile } from '../../platform/http/upload.js';
import { DAY } from '../../shared/dates.js';
import type { Candidate } from '../candidates/candidate.entity.js';
import { ConsentService } from '../candidates/consent.service.js';
import { IntakeService } from '../candidates/intake.service.js';
import { asResume } from '../candidates/resumes/resume-kind.js';
import { ResumesService } from '../candidates/resumes/resumes.service.js';
import { AdvertsService, NOT_OPEN } from '../jobs/adverts.service.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { pairSubject } from '../jobs/pairing.js';
import { answersTo, flagged, joinAnswers } from './answers.js';
import type { Applicant, ApplyDto } from './application.dto.js';
import { type Answer, Application } from './application.entity.js';
import { Confirmation } from './confirmation.js';
import { EarlierSubmission } from './earlier-submission.entity.js';
import type { GivenAnswerDto } from './screening-answer.dto.js';
import { DETAILS } from './new-details.js';
import { StagesService } from './pipeline/stages.service.js';
import { ResumeAllowanceService } from './resume-allowance.service.js';
import { describeRefusal, type ResumeRefusal } from './resume-refusals.js';

/** To one address for one role in a day: enough for a household, and too few to flood a stranger. */
const MOST_CONFIRMATIONS = 3;

const RECENT = `
  SELECT candidate_id AS "candidateId", resume_refusal AS "resumeRefusal" FROM applications
  WHERE email = $1 AND job_role_id = $2 AND applied_at > $3
  UNION SELECT candidate_id, earlier.resume_refusal
  FROM earlier_submissions earlier JOIN applications ON applications.id = application_id
  WHERE earlier.email = $1 AND job_role_id = $2 AND earlier.applied_at > $3`;

export interface Delivery {
  /** Already checked by `asResume`. */
  file?: NamedBytes;
  source: string;
  answers?: GivenAnswerDto[] | null;
  /** Whether to mail the applicant a confirmation. */
  confirms: boolean;
}

/** Empty if no file was sent. */
interface StoredFile {
  resumeId?: number;
  resumeRefusal?: ResumeRefusal | null;
}

const visitor = ({ fullName }: Applicant): Actor => ({ type: 'visitor', name: fullName });

const withoutBlanks = (applicant: Applicant) =>
  Object.fromEntries(
    Object.entries(applicant).filter(([, value]) => value !== null),
  ) as Partial<Application>;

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
    private readonly stages: StagesService,
  ) {}

  async apply(slug: string, form: ApplyDto, sent?: SentFile) {
    const { faxNumber, hasConsentedToMarketing, utm_source, answers, ...applicant } = form;
    if (faxNumber) return { isResumeDropped: false };
    const file = sent && asResume(sent);
    const delivery = { file, answers, source: utm_source ?? 'website', confirms: true };

    return inTransaction(
      this.db,
      async (tx) => {
        const jobRole = await this.adverts.getOpen(slug, tx);
        const { candidate, isResumeDropped } = await this.receive(tx, jobRole, applicant, delivery);
        if (hasConsentedToMarketing) {
          const given = { email: applicant.email, source: 'Application form' };
          await this.consent.record(tx, candidate, given, visitor(applicant));
        }
        return { isResumeDropped };
      },
      { stepsAside: true },
    );
  }

  /** Takes in an application, however it came. The role is read with its client. */
  async receive(tx: EntityManager, jobRole: JobRole, applicant: Applicant, delivery: Delivery) {
    const { file, source } = delivery;
    const actor = visitor(applicant);
    await this.intake.lockPerson(tx, applicant);
    const answers = answersTo(await this.holdQuestions(tx, jobRole.id), delivery.answers ?? []);
    const { candidate, isNew, addressHolder } = await this.intake.findOrAdd(tx, applicant, actor);
    if (!isNew) {
      const email = addressHolder ? undefined : applicant.email;
      await this.intake.fillBlanks(tx, candidate, { ...applicant, email }, actor);
    }
    const resume = await this.store(tx, candidate, applicant.email, file);
    const refusal = resume.resumeRefusal ?? null;
    const outcome = { candidate, isResumeDropped: refusal !== null };
    const pair = { candidateId: candidate.id, jobRoleId: jobRole.id };
    const confirms = delivery.confirms && (await this.mayConfirm(tx, applicant, pair, resume));

    const sent = { ...withoutBlanks(applicant), ...resume };
    const needsIdentityCheck = isNew && addressHolder !== undefined;
    const held = await this.stages.current(tx, pair);
    // One that was joined to them by its address alone may be someone else's, so it is left whole.
    const own = held?.addressHolder?.id === candidate.id ? null : held;
    const repeat = own?.appliedAt ? { stage: own.stage } : undefined;
    const changed = own ? await this.update(tx, own, sent, answers, actor) : [];
    if (!changed) return outcome;
    const added = { ...pair, ...sent, source, needsIdentityCheck, offersDetails: !isNew };
    const applicationId =
      own?.id ?? (await this.insert(tx, { ...added, ...flagged(answers) }, held));

    await this.events.publish(tx, {
      type: 'application.received',
      subject: pairSubject({ candidate, jobRole }),
      actor,
      data: {
        applicationId,
        jobRole,
        applicant,
        answers,
        source,
        resume: describeRefusal(refusal) ?? file?.name,
        isResumeKept: file !== undefined && refusal === null,
        repeat: repeat && { ...repeat, changed },
        isAddressShared: addressHolder !== undefined,
        needsIdentityCheck,
      },
    });
    if (confirms)
      await this.confirmation.send(tx, { ...applicant, ...outcome, applicationId, jobRole });
    return outcome;
  }

  /** They cannot change until the transaction ends. The lock holds up no other work on the role. */
  private async holdQuestions(tx: EntityManager, id: number) {
    await lockIds(tx, 'job_roles', [id], 'KEY SHARE');
    const role = await tx.findOne(JobRole, {
      select: { id: true, questions: true },
      where: { id },
    });
    if (!role) throw new NotFoundException(NOT_OPEN);
    return role.questions;
  }

  private async insert(
    tx: EntityManager,
    values: Partial<Application>,
    before: Application | null,
  ) {
    const now = this.clock.now();
    if (before) await tx.update(Application, before.id, { isCurrent: false });
    const { identifiers } = await tx.insert(Application, {
      ...values,
      stage: before?.stage ?? 'new',
      stageChangedAt: before?.stageChangedAt ?? now,
      appliedAt: now,
      ...stamps(now),
    });
    return identifiers[0]?.id as number;
  }

  /** A blank erases nothing. Returns the fields that changed, or null for the same thing again. */
  private async update(
    tx: EntityManager,
    held: Application,
    sent: Partial<Application>,
    answers: Answer[],
    actor: Actor,
  ): Promise<string[] | null> {
    const changes = changesTo(held, { ...sent, ...flagged(joinAnswers(held.answers, answers)) });
    const changed = Object.keys(changes);
    const { id, appliedAt, stage, ...earlier } = held;
    if (appliedAt && changed.length === 0 && stage !== 'withdrawn') return null;

    if (appliedAt) await tx.insert(EarlierSubmission, { ...earlier, appliedAt, applicationId: id });
    const offersDetails = held.offersDetails || DETAILS.some((field) => field in changes);
    const now = this.clock.now();
    await saveChanges(tx, held, { ...changes, offersDetails, appliedAt: now }, now);
    // The shortlist is left as it is, since anyone can type any address.
    if (stage === 'withdrawn') await this.stages.set(tx, held, 'new', actor);
    return changed;
  }

  /** Once a day, and again if the news of their file has changed. */
  private async mayConfirm(
    tx: EntityManager,
    { email }: Applicant,
    { candidateId, jobRoleId }: Pick<Application, 'candidateId' | 'jobRoleId'>,
    { resumeRefusal }: StoredFile,
  ) {
    const recent = await tx.query<Pick<Application, 'candidateId' | 'resumeRefusal'>[]>(RECENT, [
      email,
      jobRoleId,
      this.clock.in(-DAY),
    ]);
    const isTold = recent.some(
      (one) =>
        one.candidateId === candidateId &&
        (resumeRefusal === undefined || one.resumeRefusal === resumeRefusal),
    );
    return !isTold && recent.length < MOST_CONFIRMATIONS;
  }

  private async store(
    tx: EntityManager,
    candidate: Candidate,
    email: string,
    file?: NamedBytes,
  ): Promise<StoredFile> {
    if (!file) return {};
    const copy = await this.resumes.findCopy(tx, candidate.id, file);
    if (copy) return { resumeId: copy.id, resumeRefusal: null };
    const resumeRefusal = await this.allowance.refusalFor(tx, email, file.bytes.length);
    if (resumeRefusal) return { resumeRefusal };
    const { id } = await this.resumes.addFromApplicant(tx, candidate, file);
    return { resumeId: id, resumeRefusal: null };
  }
}
