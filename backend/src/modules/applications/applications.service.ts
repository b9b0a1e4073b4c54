import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { filedUnder } from '../../core/search/sources.js';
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
import { notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import {
  alphabetical,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
} from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import { CandidatesService } from '../candidates/candidates.service.js';
import { IDENTITY_OPEN } from '../candidates/intake.service.js';
import { ResumesService } from '../candidates/resumes/resumes.service.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import type { TakeDetailsDto, UpdateApplicationDto } from './application.dto.js';
import { Application } from './application.entity.js';

export const REVIEW = `CASE row.qualified WHEN true THEN 'qualified' WHEN false THEN 'not_qualified' ELSE 'to_review' END`;

export const APPLICATION_LIST: ListSpec = {
  name: 'applications',
  sort: [alphabetical('fullName')],
  filters: {
    candidateId: byInteger('row.candidate_id'),
    jobRoleId: byInteger('row.job_role_id'),
    qualified: byFlag('row.qualified'),
    review: byChoice(REVIEW, ['to_review', 'qualified', 'not_qualified']),
  },
  search: {
    text: ['row.full_name', 'row.email', 'row.location', 'role.title', 'client.company_name'],
    phones: ['row.phone'],
    attached: filedUnder('candidate_id', 'candidateId'),
    quoted: ['fullName', 'email', 'phone', 'location'].map((property) => ({
      property,
      isLong: false,
    })),
  },
};

@Injectable()
export class ApplicationsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly candidates: CandidatesService,
    private readonly resumes: ResumesService,
  ) {}

  list(query: ListQuery) {
    return findPage(withPair(this.db, Application), query);
  }

  async get(id: number, tx = this.db): Promise<Application> {
    const application = await withPair(tx, Application).where({ id }).getOne();
    if (!application) throw notFound('application');
    return application;
  }

  update(id: number, { updatedAt, ...input }: UpdateApplicationDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      assertFresh(await lockRow(tx, Application, id, 'application'), updatedAt);
      const application = await this.get(id, tx);
      const { qualified, notes } = changesTo(application, input);
      await saveChanges(tx, application, changesTo(application, input), this.clock.now());
      const [subject, { fullName }] = [pairSubject(application), application];
      if (qualified !== undefined)
        await this.events.publish(tx, {
          type: 'application.reviewed',
          subject,
          actor,
          data: { fullName, qualified },
        });
      if (notes)
        await this.events.publish(tx, {
          type: 'application.noted',
          subject,
          actor,
          data: { fullName, body: notes },
        });
      return application;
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
      const application = await this.lock(tx, id);
      const { candidate, resumeId, fullName } = application;
      await tx.delete(Application, id);
      if (resumeId) await this.resumes.removeIfUnused(tx, candidate, resumeId);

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
