import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
} from '../../platform/database/editing.js';
import { inBulk } from '../../platform/database/in-bulk.js';
import { inTransaction } from '../../platform/database/transaction.js';
import type { BulkResultDto } from '../../platform/http/bulk.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { findPage } from '../../platform/listing/page.js';
import { type Stage, stageLabel } from '../../shared/pipeline.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import { ResumesService } from '../candidates/resumes/resumes.service.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import type { TakeDetailsDto, UpdateApplicationDto } from './application.dto.js';
import { Application } from './application.entity.js';
import { EarlierSubmission } from './earlier-submission.entity.js';
import type { AddToPipelineDto, BulkMoveDto } from './pipeline/pipeline.dto.js';
import { stageForReview } from './pipeline/stage-rules.js';
import { StagesService } from './pipeline/stages.service.js';

function assertStillAt({ stage, candidate }: Application, expected: Stage[], field: string) {
  if (expected.includes(stage)) return;
  const message = `${candidate.fullName} has just been moved to ${stageLabel(stage)} by someone else.`;
  throw new FieldErrors({ [field]: message }, 409);
}

@Injectable()
export class ApplicationsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly candidates: CandidatesService,
    private readonly resumes: ResumesService,
    private readonly stages: StagesService,
  ) {}

  list(query: ListQuery) {
    return findPage(withPair(this.db, Application), query);
  }

  async get(id: number, tx = this.db): Promise<Application> {
    const application = await withPair(tx, Application).where({ id }).getOne();
    if (!application) throw notFound('application');
    return application;
  }

  add({ source = 'pool', stage = 'new', ...pair }: AddToPipelineDto, actor: Actor) {
    return inTransaction(this.db, (tx) => this.stages.add(tx, { ...pair, source, stage }, actor));
  }

  update(id: number, { updatedAt, fromStage, ...input }: UpdateApplicationDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      const [current] = await this.stages.lock(tx, [id]);
      if (!current) throw notFound('application');
      const application = current.id === id ? current : await this.get(id, tx);
      assertFresh(application, updatedAt);
      if (input.stage && fromStage) assertStillAt(current, [fromStage, input.stage], 'fromStage');
      const { qualified, notes, stage } = changesTo(application, input);
      const [subject, { fullName }] = [pairSubject(application), application];
      if (stage) await this.stages.move(tx, current, stage, actor);
      else if (qualified !== undefined) await this.review(tx, application, qualified, actor);
      await saveChanges(tx, application, changesTo(application, { notes }), this.clock.now());
      if (notes)
        await this.events.publish(tx, {
          type: 'application.noted',
          subject,
          actor,
          data: { fullName, body: notes },
        });
      return this.get(id, tx);
    });
  }

  moveMany({ ids, stage, fromStages }: BulkMoveDto, actor: Actor): Promise<BulkResultDto> {
    return inTransaction(this.db, async (tx) => {
      const applications = await this.stages.lock(tx, ids);
      if (fromStages)
        for (const one of applications) assertStillAt(one, [...fromStages, stage], 'fromStages');
      await this.stages.moveAll(tx, applications, stage, actor);
      return { count: applications.length };
    });
  }

  /** It never reaches the shortlist, so the stage follows only for someone who is not on it. */
  private async review(
    tx: EntityManager,
    application: Application,
    qualified: boolean | null,
    actor: Actor,
  ) {
    const { isCurrent, isShortlisted, stage, fullName } = application;
    if (isCurrent && !isShortlisted)
      await this.stages.set(tx, application, stageForReview(qualified, stage), actor, {
        isImplied: true,
      });
    await saveChanges(tx, application, changesTo(application, { qualified }), this.clock.now());
    await this.events.publish(tx, {
      type: 'application.reviewed',
      subject: pairSubject(application),
      actor,
      data: { fullName, qualified },
    });
  }

  /** Copies the named answers to the candidate. This application, and earlier ones, offer no more. */
  takeDetails(id: number, { fields }: TakeDetailsDto, actor: Actor): Promise<Application> {
    return inTransaction(this.db, async (tx) => {
      const application = await this.lock(tx, id);
      const { candidateId, addressHolder } = application;
      if (addressHolder?.id === candidateId) throw new ConflictException(IDENTITY_OPEN);
      const given = fields.filter((field) => application[field] !== null);
      const details = Object.fromEntries(given.map((field) => [field, application[field]]));
      await this.candidates.update(candidateId, details, actor, tx);
      const offering = { candidateId, id: LessThanOrEqual(id), offersDetails: true };
      await tx.update(Application, offering, { offersDetails: false });
      return this.get(id, tx);
    });
  }

  removeMany(ids: number[], actor: Actor) {
    return inBulk(this.db, ids, (id, tx) => this.remove(id, actor, tx));
  }

  remove(id: number, actor: Actor, db = this.db): Promise<{ id: number }> {
    return inTransaction(db, async (tx) => {
      await this.stages.lock(tx, [id]);
      const application = await this.get(id, tx);
      const { candidate, fullName } = application;
      const earlier = await tx.findBy(EarlierSubmission, { applicationId: id });
      await this.events.publish(tx, { type: 'application.deleting', actor, data: { id } });
      await tx.delete(Application, id);
      await this.stages.handOn(tx, application, actor);
      const files = [application, ...earlier].flatMap((one) => one.resumeId ?? []);
      // Their main one goes last, so that its successor is a file that stays.
      const isMain = (file: number) => Number(file === candidate.resumeId);
      for (const file of files.sort((a, b) => isMain(a) - isMain(b)))
        await this.resumes.removeIfUnused(tx, candidate, file);

      await this.events.publish(tx, {
        type: 'application.deleted',
        subject: pairSubject(application),
        actor,
        data: { fullName },
      });
      return { id };
    });
  }

  /** Its candidate first, so that nobody applies with its file or chooses it meanwhile. */
  async lock(tx: EntityManager, id: number): Promise<Application> {
    const { candidateId } = await findRow(tx, Application, id, 'application');
    await tx.query('SELECT FROM candidates WHERE id = $1 FOR NO KEY UPDATE', [candidateId]);
    await lockRow(tx, Application, id, 'application');
    return this.get(id, tx);
  }
}
