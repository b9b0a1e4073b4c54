import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ActivityService } from '../activity/activity.service.js';
import type { Actor } from '../common/access.js';
import { Clock } from '../common/clock.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../common/editing.js';
import { explainViolations, FieldErrors } from '../common/errors.js';
import type { ListQuery } from '../common/list/list-query.js';
import { alphabetical, byChoice, type ListSpec } from '../common/list/list-spec.js';
import { findPage } from '../common/list/page.js';
import type { CreateCandidateDto, UpdateCandidateDto } from './candidate.dto.js';
import { Candidate, CANDIDATE_STATUSES } from './candidate.entity.js';

export const CANDIDATE_LIST: ListSpec = {
  name: 'candidates',
  sort: [
    alphabetical('fullName'),
    alphabetical('location'),
    'email',
    'status',
    'yearsExperience',
    'expectedSalary',
    'updatedAt',
  ],
  filters: { status: byChoice('row.status', CANDIDATE_STATUSES) },
  search: {
    text: ['row.full_name', 'row.email', `array_to_string(row.skills, ', ')`, 'row.experience'],
    phone: 'row.phone',
  },
};

export const DUPLICATE_CANDIDATE = 'A candidate with this email already exists';

const REFUSALS = {
  candidates_email_key: () => new FieldErrors({ email: DUPLICATE_CANDIDATE }, 409),
};

const subjectOf = ({ id, fullName }: Candidate) =>
  ({ type: 'candidate', id, label: fullName }) as const;

@Injectable()
export class CandidatesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
  ) {}

  list(query: ListQuery) {
    return findPage(this.db.createQueryBuilder(Candidate, 'row'), query);
  }

  get(id: number, tx = this.db): Promise<Candidate> {
    return findRow(tx, Candidate, id, 'candidate');
  }

  create(input: CreateCandidateDto, actor: Actor): Promise<Candidate> {
    return this.db.transaction(async (tx) => {
      const draft = tx.create(Candidate, { ...input, ...stamps(this.clock.now()) });
      const candidate = await explainViolations(tx.save(draft), REFUSALS);
      const subject = subjectOf(candidate);
      await this.activity.recordCreation(tx, subject, actor, 'Added the candidate', candidate);
      return this.get(candidate.id, tx);
    });
  }

  update(id: number, { updatedAt, ...input }: UpdateCandidateDto, actor: Actor) {
    return this.db.transaction(async (tx) => {
      const candidate = await lockRow(tx, Candidate, id, 'candidate');
      assertFresh(candidate, updatedAt);
      const changes = changesTo(candidate, input);
      await this.activity.recordChanges(tx, subjectOf(candidate), actor, candidate, changes);
      await explainViolations(saveChanges(tx, candidate, changes, this.clock.now()), REFUSALS);
      return candidate;
    });
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return this.db.transaction(async (tx) => {
      const candidate = await lockRow(tx, Candidate, id, 'candidate');
      await tx.delete(Candidate, id);
      await this.activity.recordDeletion(tx, subjectOf(candidate), actor);
      return { id };
    });
  }
}
