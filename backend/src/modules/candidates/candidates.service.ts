import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { Bin } from '../../core/bin/bin.service.js';
import { EventBus } from '../../core/events/event-bus.js';
import { filedUnder } from '../../core/search/sources.js';
import type { BulkTagsDto } from '../../core/tags/tag.dto.js';
import { retaggerFor, withKnownTags } from '../../core/tags/tags.js';
import { Clock } from '../../platform/clock.js';
import { lockRows, saveAllChanges } from '../../platform/database/edit-many.js';
import {
  assertFresh,
  changesTo,
  findRow,
  lockRow,
  saveChanges,
  stamps,
} from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { explainViolations } from '../../platform/database/violations.js';
import type { BulkResultDto } from '../../platform/http/bulk.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import { indexedSearch } from '../../platform/listing/indexed-search.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { alphabetical, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage } from '../../platform/listing/page.js';
import type { CreateCandidateDto, UpdateCandidateDto } from './candidate.dto.js';
import { Candidate, candidateSubject } from './candidate.entity.js';
import { CANDIDATE_RECORD } from './candidate.record.js';
import { CANDIDATE_FILTERS, resolveFilters } from './filters/candidate-filters.js';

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
  coarseSorts: ['status', 'yearsExperience', 'expectedSalary'],
  filters: CANDIDATE_FILTERS,
  search: {
    ...indexedSearch(CANDIDATE_RECORD.search, { long: ['experience'], apart: ['location'] }),
    name: 'row.full_name',
    attached: filedUnder('candidate_id'),
  },
};

export const DUPLICATE_CANDIDATE = 'A candidate with this email already exists';

export const WAS_PLACED =
  'This candidate has a placement, which must be kept. To remove the person, use Erase everywhere.';

const FIRST_PLACED = `SELECT full_name AS "fullName" FROM candidates
  WHERE id IN (SELECT candidate_id FROM placements WHERE candidate_id = ANY($1)) ORDER BY id LIMIT 1`;

const REFUSALS = {
  candidates_email_key: () => new FieldErrors({ email: DUPLICATE_CANDIDATE }, 409),
};

@Injectable()
export class CandidatesService {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly events: EventBus,
  ) {}

  async list(query: ListQuery) {
    const resolved = await resolveFilters(this.db, query);
    return findPage(this.db.createQueryBuilder(Candidate, 'row'), resolved);
  }

  get(id: number, tx = this.db): Promise<Candidate> {
    return findRow(tx, Candidate, id, 'candidate');
  }

  create(input: CreateCandidateDto, actor: Actor, db = this.db): Promise<Candidate> {
    return inTransaction(db, async (tx) => {
      const draft = tx.create(Candidate, {
        ...(await withKnownTags(tx, 'candidates', input)),
        ...stamps(this.clock.now()),
      });
      const candidate = await explainViolations(tx.save(draft), REFUSALS);
      const subject = candidateSubject(candidate);
      await this.events.publish(tx, {
        type: 'candidate.created',
        subject,
        actor,
        data: { candidate },
      });
      return this.get(candidate.id, tx);
    });
  }

  /** An edit by staff, for whom changing the link is choosing the resume that clients get. */
  edit(id: number, input: UpdateCandidateDto, actor: Actor): Promise<Candidate> {
    return inTransaction(this.db, async (tx) => {
      const before = await lockRow(tx, Candidate, id, 'candidate');
      const candidate = await this.update(id, input, actor, tx);
      if (candidate.resumeUrl !== before.resumeUrl) {
        const choice = { resumeId: null, resumeUrl: candidate.resumeUrl };
        await this.events.publish(tx, {
          type: 'resume.chosen_for_clients',
          subject: candidateSubject(candidate),
          actor,
          data: { before, choice },
        });
      }
      return candidate;
    });
  }

  update(id: number, { updatedAt, ...input }: UpdateCandidateDto, actor: Actor, db = this.db) {
    return inTransaction(db, async (tx) => {
      const candidate = await lockRow(tx, Candidate, id, 'candidate');
      assertFresh(candidate, updatedAt);
      const changes = changesTo(candidate, await withKnownTags(tx, 'candidates', input));
      // Consent was given for one address, and does not pass to another.
      const consent = 'email' in changes && { consentedAt: null, consentSource: null };
      const edit = await explainViolations(
        saveChanges(tx, candidate, { ...changes, ...consent }, this.clock.now()),
        REFUSALS,
      );
      if (edit)
        await this.events.publish(tx, {
          type: 'candidate.updated',
          subject: candidateSubject(candidate),
          actor,
          data: { ...edit, changes },
        });
      return this.get(id, tx);
    });
  }

  updateMany(input: BulkTagsDto, actor: Actor) {
    return inTransaction(this.db, async (tx) => {
      const rows = await lockRows(tx, Candidate, input.ids);
      const retag = await retaggerFor(tx, 'candidates', input);
      const edits = await saveAllChanges(
        tx,
        rows,
        (row) => ({ tags: retag(row) }),
        this.clock.now(),
      );
      await this.events.publishAll(
        tx,
        edits.map(({ row, edit }) => ({
          type: 'candidate.updated',
          subject: candidateSubject(row),
          actor,
          data: edit,
        })),
      );
      return { count: rows.length };
    });
  }

  /** Whether a client can see them, in which case nothing from a form may reach their record unread. */
  async isShared(tx: EntityManager, id: number): Promise<boolean> {
    const sql = 'SELECT FROM matches WHERE candidate_id = $1 AND shared_at IS NOT NULL';
    return (await tx.query<unknown[]>(sql, [id])).length > 0;
  }

  removeMany(ids: number[], actor: Actor): Promise<BulkResultDto> {
    return this.moveToBin(ids, actor, (name) => `${name} cannot be deleted. ${WAS_PLACED}`);
  }

  async remove(id: number, actor: Actor): Promise<{ id: number }> {
    const { count } = await this.moveToBin([id], actor, () => WAS_PLACED);
    if (count === 0) throw notFound('candidate');
    return { id };
  }

  private moveToBin(ids: number[], actor: Actor, refusalFor: (name: string) => string) {
    return inTransaction(this.db, async (tx) => {
      const moveToBin = await this.bin.beginDeleting(tx, 'candidate', actor);
      // For all at once, so that every role is locked before any candidate.
      await this.events.publish(tx, { type: 'candidate.deleting', actor, data: { ids } });
      const candidates = await tx.query<Pick<Candidate, 'id' | 'fullName'>[]>(
        'SELECT id, full_name AS "fullName" FROM candidates WHERE id = ANY($1) ORDER BY id FOR UPDATE',
        [ids],
      );
      const [placed] = await tx.query<Pick<Candidate, 'fullName'>[]>(FIRST_PLACED, [ids]);
      if (placed) throw new ConflictException(refusalFor(placed.fullName));
      await moveToBin(candidates.map(({ id }) => id));
      for (const candidate of candidates) {
        const subject = candidateSubject(candidate);
        await this.events.publish(tx, { type: 'candidate.deleted', subject, actor });
      }
      return { count: candidates.length };
    });
  }
}
