import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { EntityManager, IsNull } from 'typeorm';
import { EventBus, OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { Application } from '../../modules/applications/application.entity.js';
import { isLinkToken } from '../../modules/applications/own-link.js';
import { StagesService } from '../../modules/applications/pipeline/stages.service.js';
import { emailOf } from '../../modules/applications/reach.js';
import { ResumeAllowanceService } from '../../modules/applications/resume-allowance.service.js';
import { ConsentService } from '../../modules/candidates/consent.service.js';
import { IntakeService } from '../../modules/candidates/intake.service.js';
import { asResume } from '../../modules/candidates/resumes/resume-kind.js';
import { ResumesService } from '../../modules/candidates/resumes/resumes.service.js';
import { pairSubject, withPair } from '../../modules/jobs/pairing.js';
import { discreetTitleOf } from '../../modules/jobs/unnamed.js';
import type { ChooseScreenTimeDto } from '../../modules/phone-screens/booking/screen-booking.dto.js';
import { ScreenBookings } from '../../modules/phone-screens/booking/screen-bookings.service.js';
import { Placement } from '../../modules/placements/placement.entity.js';
import { Clock } from '../../platform/clock.js';
import { saveChanges } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors } from '../../platform/http/errors.js';
import type { SentFile } from '../../platform/http/upload.js';
import type { OwnApplicationDto } from './own-application.dto.js';
import { isOpen, standingOf } from './standing.js';

export const NO_SUCH_LINK = 'This link is not complete, or no longer works.';
export const IS_CLOSED = 'This application has ended, so it can no longer be changed.';
const RING_US = 'Please ring us, as we need to speak with you about this application.';
const NO_ROOM =
  'We could not store that file, so your application is as it was. Please email it to us.';

const visitorOf = ({ fullName }: Application) => ({ type: 'visitor', name: fullName }) as const;

/** What a candidate can read and do by the link in their mail. */
@Injectable()
export class OwnApplicationService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly allowance: ResumeAllowanceService,
    private readonly consent: ConsentService,
    private readonly events: EventBus,
    private readonly intake: IntakeService,
    private readonly resumes: ResumesService,
    private readonly screens: ScreenBookings,
    private readonly stages: StagesService,
  ) {}

  async read(token: string): Promise<OwnApplicationDto> {
    const application = await this.find(this.db, token);
    const standing = await this.standing(this.db, application);
    return {
      roleTitle: discreetTitleOf(application.jobRole),
      appliedAt: application.appliedAt,
      standing,
      isOpen: isOpen(standing),
      hasResume: application.resumeId !== null,
      keepAgreedAt: application.candidate.keepAgreedAt,
      phoneScreen: await this.screens.forCandidate(application),
    };
  }

  /** It works the same for someone who is turned down and has yet to hear, and stops that mail. */
  withdraw(token: string): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const application = await this.lock(tx, token);
      const { stage } = application;
      if (stage === 'withdrawn') return;
      await this.assertOpen(tx, application);
      if (stage === 'hired') throw new ConflictException(RING_US);
      const actor = visitorOf(application);
      await this.stages.move(tx, application, 'withdrawn', actor);
      if (stage === 'new' || stage === 'rejected') return;
      await this.events.publish(tx, {
        type: 'applicant.withdrew',
        subject: pairSubject(application),
        actor,
        data: { application },
      });
    });
  }

  /** A shortlist entry has a resume of its own, so no client's copy changes. */
  async replaceResume(token: string, sent: SentFile): Promise<void> {
    const file = asResume(sent);
    const isStored = await inTransaction(this.db, async (tx) => {
      const found = await this.find(tx, token);
      const email = emailOf(found);
      await this.intake.lockPerson(tx, { email, fullName: found.fullName });
      const application = await this.lock(tx, token);
      await this.assertOpen(tx, application);
      const { candidate, resumeId: replacedId } = application;
      const copy = await this.resumes.findCopy(tx, candidate.id, file);
      if (copy && copy.id === replacedId) return true;
      if (!copy && (await this.allowance.refusalFor(tx, email ?? '', file.bytes.length)))
        return false;
      const { id: resumeId } = copy ?? (await this.resumes.addFromApplicant(tx, candidate, file));
      await saveChanges(tx, application, { resumeId, resumeRefusal: null }, this.clock.now());
      if (replacedId) await this.resumes.removeIfUnused(tx, candidate, replacedId);
      await this.events.publish(tx, {
        type: 'applicant.sent_resume',
        subject: pairSubject(application),
        actor: visitorOf(application),
        data: { application, name: file.name },
      });
      return true;
    });
    // After the commit, which keeps the alert that tells staff of the limit.
    if (!isStored) throw new FieldErrors({ file: NO_ROOM }, 409);
  }

  setKeeping(token: string, isAgreed: boolean): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const application = await this.lock(tx, token);
      await this.consent.setKeeping(tx, application.candidate, isAgreed, visitorOf(application));
    });
  }

  /** With no choice, it cancels. */
  bookScreen(token: string, choice?: ChooseScreenTimeDto): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const application = await this.lock(tx, token);
      const actor = visitorOf(application);
      if (choice) await this.screens.choose(tx, application, choice, actor);
      else await this.screens.cancel(tx, application, actor);
    });
  }

  /** The old address may have been someone else's. The next mail has a new link. */
  @OnEvent('candidate.updated')
  async endLinks(tx: EntityManager, { data }: DomainEvent<'candidate.updated'>): Promise<void> {
    const { before, changes } = data;
    if (before.email === null || !('email' in changes)) return;
    await tx.query('UPDATE applications SET link_token = NULL WHERE candidate_id = $1', [
      before.id,
    ]);
  }

  /** A link follows its person to whichever of their applications for the role is current. */
  private async find(tx: EntityManager, token: string): Promise<Application> {
    const application =
      isLinkToken(token) &&
      (await withPair(tx, Application)
        .where(
          `row.is_current AND (row.candidate_id, row.job_role_id) =
             (SELECT candidate_id, job_role_id FROM applications WHERE link_token = :token)`,
          { token },
        )
        .getOne());
    if (!application) throw new NotFoundException(NO_SUCH_LINK);
    return application;
  }

  private async lock(tx: EntityManager, token: string): Promise<Application> {
    const [locked] = await this.stages.lock(tx, [(await this.find(tx, token)).id]);
    // It was merged or deleted while this waited.
    return locked ?? this.lock(tx, token);
  }

  private async standing(tx: EntityManager, application: Application) {
    const { stage, candidateId, jobRoleId } = application;
    const hasStartDate =
      stage === 'hired' &&
      (await tx.existsBy(Placement, { candidateId, jobRoleId, withdrawnAt: IsNull() }));
    return standingOf(application, hasStartDate);
  }

  private async assertOpen(tx: EntityManager, application: Application) {
    if (!isOpen(await this.standing(tx, application))) throw new ConflictException(IS_CLOSED);
  }
}
