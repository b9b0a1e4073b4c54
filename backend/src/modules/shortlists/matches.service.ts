import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { roleOwnerIn } from '../../core/staff/owners.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, changesTo, saveChanges, stamps } from '../../platform/database/editing.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { FieldErrors, notFound } from '../../platform/http/errors.js';
import type { ListQuery } from '../../platform/listing/list-query.js';
import { byChoice, byFlag, byInteger, type ListSpec } from '../../platform/listing/list-spec.js';
import { findPage, Page } from '../../platform/listing/page.js';
import { MATCH_STATUSES, type MatchStatus, REJECTION } from '../../shared/shortlists.js';
import { Candidate } from '../candidates/candidate.entity.js';
import { JobRole } from '../jobs/job-role.entity.js';
import { JobsService } from '../jobs/jobs.service.js';
import { pairSubject, withPair } from '../jobs/pairing.js';
import { lockRoles } from '../jobs/role-locks.js';
import { assertHiring } from '../jobs/role-rules.js';
import { Cancellations } from './interviews/cancellations.js';
import { InterviewsService } from './interviews/interviews.service.js';
import { lockCandidates, lockMatch } from './match-locks.js';
import { MatchResumesService } from './match-resumes.service.js';
import type { CreateMatchDto, RejectionDto, UpdateMatchDto } from './match.dto.js';
import { awaitsStartDate, Match, NOT_INVITED } from './match.entity.js';
import { RankingService, type ScoredMatch } from './ranking.service.js';

export const MATCH_LIST: ListSpec = {
  name: 'matches',
  sort: ['status', 'awaitsReplySince'],
  filters: {
    candidateId: byInteger('row.candidate_id'),
    jobRoleId: byInteger('row.job_role_id'),
    assignedTo: byInteger(roleOwnerIn('role', 'client')),
    status: byChoice('row.status', MATCH_STATUSES),
    awaitsStartDate: byFlag(
      `row.id = ANY(ARRAY(SELECT id FROM matches hire WHERE ${awaitsStartDate('hire')}))`,
    ),
    isShared: byFlag('row.shared_at IS NOT NULL'),
    awaitsReply: byFlag('row.awaits_reply_since IS NOT NULL'),
  },
  search: { text: ['candidate.full_name', 'role.title', 'client.company_name'] },
};

/** Or the shortlist could say one thing while an invoice was on its way for another. */
function assertNoStartDate({ hasStartDate, candidate }: Match, actor: Actor) {
  if (!hasStartDate) return;
  const advice =
    actor.type === 'client'
      ? 'tell us through Need Help?, so that you are not invoiced wrongly'
      : 'record it on their placement';
  throw new ConflictException(
    `${candidate.fullName} has a start date. If that has changed, ${advice}.`,
  );
}

@Injectable()
export class MatchesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly cancellations: Cancellations,
    private readonly interviews: InterviewsService,
    private readonly jobs: JobsService,
    private readonly ranking: RankingService,
    private readonly resumes: MatchResumesService,
  ) {}

  async list(query: ListQuery) {
    const { rows, total, offset } = await findPage(withPair(this.db, Match), query);
    return new Page(await this.ranking.score(rows), total, offset);
  }

  async get(id: number, tx = this.db): Promise<ScoredMatch> {
    const [match] = await this.ranking.score(await withPair(tx, Match).where({ id }).getMany(), tx);
    if (!match) throw notFound('match');
    return match;
  }

  /** Adding someone who is already on the shortlist returns their place on it. */
  create(input: CreateMatchDto, actor: Actor, db = this.db): Promise<ScoredMatch> {
    const { candidateId, jobRoleId } = input;
    return inTransaction(db, async (tx) => {
      await lockRoles(tx, [jobRoleId]);
      await lockCandidates(tx, [candidateId]);
      const candidate = await tx.findOneBy(Candidate, { id: candidateId });
      if (!candidate) throw new FieldErrors({ candidateId: 'That candidate does not exist' });
      if (!(await tx.existsBy(JobRole, { id: jobRoleId })))
        throw new FieldErrors({ jobRoleId: 'That role does not exist' });
      const resume = await this.resumes.first(tx, candidate, input);
      const values = { ...input, ...resume, ...stamps(this.clock.now()) };
      const added = await tx
        .createQueryBuilder()
        .insert()
        .into(Match)
        .values(values)
        .orIgnore()
        .execute();
      const match = await this.get(
        (await tx.findOneByOrFail(Match, { candidateId, jobRoleId })).id,
        tx,
      );
      if (added.identifiers[0]) {
        await this.events.publish(tx, {
          type: 'shortlist.added',
          subject: pairSubject(match),
          actor,
          data: { match },
        });
      }
      return match;
    });
  }

  update(id: number, { updatedAt, ...input }: UpdateMatchDto, actor: Actor): Promise<ScoredMatch> {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, id);
      assertFresh(match, updatedAt);
      const { status, scoreOverride } = changesTo(match, input);
      if (scoreOverride !== undefined) {
        await saveChanges(tx, match, { scoreOverride }, this.clock.now());
        await this.events.publish(tx, {
          type: 'shortlist.scored',
          subject: pairSubject(match),
          actor,
          data: { match, score: scoreOverride },
        });
      }
      if (input.resumeId !== undefined) await this.resumes.set(tx, match, input.resumeId, actor);
      if (status) await this.move(tx, match, status, actor);
      return this.get(id, tx);
    });
  }

  /** Runs `work` on the locked match, and returns it as it then stands. */
  change(
    id: number,
    work: (tx: EntityManager, match: Match) => Promise<void>,
  ): Promise<ScoredMatch> {
    return inTransaction(this.db, async (tx) => {
      await work(tx, await lockMatch(tx, id));
      return this.get(id, tx);
    });
  }

  /** For a locked match. A decision makes proposed times needless, and a rejection the interview too. */
  async move(
    tx: EntityManager,
    match: Match,
    status: MatchStatus,
    actor: Actor,
    rejectionReason: string | null = null,
  ): Promise<void> {
    if (status !== 'hired') assertNoStartDate(match, actor);
    if (!match.hasStartDate && status !== 'matched' && status !== 'reject')
      assertHiring(await this.jobs.get(match.jobRoleId, tx));

    const changes = { status, rejectionReason, ...(status !== 'book_interview' && NOT_INVITED) };
    await saveChanges(tx, match, changes, this.clock.now());
    await this.events.publish(tx, {
      type: 'shortlist.moved',
      subject: pairSubject(match),
      actor,
      data: { match, status },
    });
    if (status === 'reject' || status === 'hired')
      await this.interviews.dropProposedTimes(tx, match, actor);
    if (status === 'reject') await this.cancellations.forMatch(tx, match, actor);
  }

  /** For a locked match. The reason may come after the rejection. */
  async reject(
    tx: EntityManager,
    match: Match,
    { reason, comment }: RejectionDto,
    actor: Actor,
  ): Promise<void> {
    const rejectionReason =
      [reason && REJECTION[reason], comment].filter(Boolean).join(': ') || null;
    if (match.status !== 'reject') return this.move(tx, match, 'reject', actor, rejectionReason);
    if (!rejectionReason || rejectionReason === match.rejectionReason) return;
    await saveChanges(tx, match, { rejectionReason }, this.clock.now());
    await this.events.publish(tx, {
      type: 'shortlist.rejection_explained',
      subject: pairSubject(match),
      actor,
      data: { match },
    });
  }

  /** Not an edit, so that a client's reading never makes a staff member's form stale. */
  async markViewed(tx: EntityManager, match: Match, actor: Actor): Promise<void> {
    if (match.viewedAt) return;
    await tx.update(Match, match.id, { viewedAt: this.clock.now() });

    await this.events.publish(tx, {
      type: 'shortlist.viewed',
      subject: pairSubject(match),
      actor,
      data: { match },
    });
  }

  remove(id: number, actor: Actor): Promise<{ id: number }> {
    return inTransaction(this.db, async (tx) => {
      const match = await lockMatch(tx, id);
      assertNoStartDate(match, actor);
      await this.cancellations.forRemovedMatch(tx, match, actor);
      await tx.delete(Match, id);
      await this.events.publish(tx, {
        type: 'shortlist.removed',
        subject: pairSubject(match),
        actor,
        data: { match },
      });
      return { id };
    });
  }
}
