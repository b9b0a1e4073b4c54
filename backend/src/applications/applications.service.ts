import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import { assertFresh, changesTo, lockRow, saveChanges } from '../common/editing.js';
import { notFound } from '../common/errors.js';
import type { ListQuery } from '../common/list/list-query.js';
import {
  alphabetical,
  byChoice,
  byFlag,
  byInteger,
  type ListSpec,
} from '../common/list/list-spec.js';
import { findPage } from '../common/list/page.js';
import { inTransaction } from '../database/transaction.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import type { UpdateApplicationDto } from './application.dto.js';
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
    phone: 'row.phone',
  },
};

@Injectable()
export class ApplicationsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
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
      const [about, name] = [pairSubject(application), application.candidate.fullName];
      if (qualified !== undefined) {
        const as =
          qualified === null ? 'still to review' : qualified ? 'qualified' : 'not qualified';
        await this.activity.record(tx, about, actor, {
          kind: 'status',
          summary: `Marked ${name} as ${as}`,
        });
      }
      if (notes)
        await this.activity.record(tx, about, actor, {
          kind: 'note',
          summary: `Added a note on ${name}’s application`,
          body: notes,
        });
      await saveChanges(tx, application, changesTo(application, input), this.clock.now());
      return application;
    });
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      await lockRow(tx, Application, id, 'application');
      const application = await this.get(id, tx);
      await tx.delete(Application, id);
      const summary = `Deleted ${application.candidate.fullName}’s application`;
      await this.activity.record(tx, pairSubject(application), actor, { kind: 'deleted', summary });
      return { id };
    });
  }
}
