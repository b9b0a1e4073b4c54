import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, MoreThan } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus } from '../../../core/events/event-bus.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges, stamps } from '../../../platform/database/editing.js';
import { lockIds } from '../../../platform/database/locks.js';
import { FieldErrors } from '../../../platform/http/errors.js';
import { needsShortlisting, type Stage } from '../../../shared/pipeline.js';
import { Candidate } from '../../candidates/candidate.entity.js';
import { JobRole } from '../../jobs/job-role.entity.js';
import { pairSubject, withPair } from '../../jobs/pairing.js';
import { lockRoles } from '../../jobs/role-locks.js';
import { Interview } from '../../shortlists/interviews/interview.entity.js';
import { lockMatch } from '../../shortlists/match-locks.js';
import { Match } from '../../shortlists/match.entity.js';
import { MatchesService } from '../../shortlists/matches.service.js';
import { SharingService } from '../../shortlists/sharing.service.js';
import { Application } from '../application.entity.js';
import { furthestAfter } from './furthest-stage.js';
import { isBeforeClient, qualifiedAfter, statusFor } from './stage-rules.js';

export interface Pair {
  candidateId: number;
  jobRoleId: number;
}

export interface Joining extends Pair {
  source: string;
  stage: Stage;
  resumeId?: number | null;
}

interface Move {
  /** Why they were turned down. Only staff read it. */
  reason?: string | null;
  /** It follows from another act, which has its own entry in history. */
  isImplied?: boolean;
}

const CURRENT_IDS = `
  SELECT current.id FROM applications named
  JOIN applications current USING (candidate_id, job_role_id)
  WHERE named.id = ANY($1) AND current.is_current`;

/** Every change of stage goes through here. */
@Injectable()
export class StagesService {
  constructor(
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly matches: MatchesService,
    private readonly sharing: SharingService,
  ) {}

  /** Returns the current application for each id that exists. An earlier one stands for its successor. */
  async lock(tx: EntityManager, ids: number[]): Promise<Application[]> {
    const pairs = await tx.find(Application, {
      select: { id: true, candidateId: true, jobRoleId: true },
      where: { id: In(ids) },
    });
    await this.lockPairs(tx, pairs);
    const found = await tx.query<{ id: number }[]>(CURRENT_IDS, [ids]);
    const currentIds = found.map(({ id }) => id);
    await lockIds(tx, 'applications', currentIds);
    return withPair(tx, Application)
      .where({ id: In(currentIds) })
      .orderBy('row.id')
      .getMany();
  }

  current(tx: EntityManager, { candidateId, jobRoleId }: Pair): Promise<Application | null> {
    return withPair(tx, Application).where({ candidateId, jobRoleId, isCurrent: true }).getOne();
  }

  /** Someone who is already in the pipeline stays where they are. */
  async add(
    tx: EntityManager,
    joining: Joining,
    actor: Actor,
    { isImplied = false }: Move = {},
  ): Promise<Application> {
    await this.lockPairs(tx, [joining]);
    const held = await this.current(tx, joining);
    if (held) return held;

    const candidate = await tx.findOneBy(Candidate, { id: joining.candidateId });
    if (!candidate) throw new FieldErrors({ candidateId: 'That candidate does not exist' });
    if (!(await tx.existsBy(JobRole, { id: joining.jobRoleId })))
      throw new FieldErrors({ jobRoleId: 'That role does not exist' });
    const now = this.clock.now();
    const { identifiers } = await tx.insert(Application, {
      ...joining,
      fullName: candidate.fullName,
      qualified: qualifiedAfter('new', joining.stage, null),
      stageChangedAt: now,
      ...stamps(now),
    });
    const application = await withPair(tx, Application).whereInIds(identifiers).getOneOrFail();
    if (!isImplied)
      await this.events.publish(tx, {
        type: 'application.added',
        subject: pairSubject(application),
        actor,
        data: { application },
      });
    return application;
  }

  /** For an application that has gone. An earlier one takes its place, and nobody shortlisted is left out. */
  async handOn(tx: EntityManager, gone: Application, actor: Actor): Promise<void> {
    const { candidateId, jobRoleId, source, stage, stageChangedAt } = gone;
    if (!gone.isCurrent) return;
    const pair = { candidateId, jobRoleId };
    const earlier = await tx.findOne(Application, { where: pair, order: { id: 'DESC' } });
    if (!earlier && !gone.isShortlisted) return;
    const { id } =
      earlier ?? (await this.add(tx, { ...pair, source, stage }, actor, { isImplied: true }));
    const { rejectionReason, answeredAt, answerMailId, answerObstacle, turnedDownFrom } = gone;
    await tx.update(Application, id, {
      isCurrent: true,
      stageChangedAt,
      furthestStage: gone.furthestStage,
      rejectionReason,
      answerDueAt: null,
      answeredAt,
      answerMailId,
      answerObstacle,
      turnedDownFrom,
    });
  }

  /** For a locked application. It mails the candidate nothing about the outcome. */
  move(tx: EntityManager, application: Application, stage: Stage, actor: Actor, move: Move = {}) {
    return this.moveAll(tx, [application], stage, actor, move);
  }

  /** A client gets one mail for all who are presented together. */
  async moveAll(
    tx: EntityManager,
    applications: Application[],
    stage: Stage,
    actor: Actor,
    move: Move = {},
  ): Promise<void> {
    const toShare = new Map<number, number[]>();
    for (const application of applications.filter((one) => one.stage !== stage)) {
      await this.set(tx, application, stage, actor, move);
      const match = await this.listingFor(tx, application, actor);
      if (!match) continue;
      const isBooked =
        stage === 'interviewing' &&
        (await tx.existsBy(Interview, {
          matchId: match.id,
          startsAt: MoreThan(this.clock.now()),
          cancelledAt: IsNull(),
        }));
      const status = isBooked ? 'interview_scheduled' : statusFor(stage, match.status);
      if (status !== match.status) await this.matches.move(tx, match, status, actor);
      if (stage === 'presented' && !match.sharedAt)
        toShare.set(match.jobRoleId, [...(toShare.get(match.jobRoleId) ?? []), match.id]);
    }
    for (const [jobRoleId, matchIds] of toShare)
      await this.sharing.share(jobRoleId, { matchIds }, actor, tx);
  }

  /** The stage alone, leaving the shortlist as it is. */
  async set(
    tx: EntityManager,
    application: Application,
    stage: Stage,
    actor: Actor,
    { reason = null, isImplied = false }: Move = {},
  ): Promise<void> {
    const { stage: from, candidateId, jobRoleId } = application;
    if (stage === from) return;
    const now = this.clock.now();
    const changes = {
      stage,
      stageChangedAt: now,
      furthestStage: furthestAfter(application.furthestStage, from, stage),
      qualified: qualifiedAfter(from, stage, application.qualified),
      rejectionReason: stage === 'rejected' ? reason : null,
      answerDueAt: null,
      answeredAt: null,
    };
    await saveChanges(tx, application, changes, now);
    await tx.update(Application, { candidateId, jobRoleId, isCurrent: false }, { stage });
    await this.events.publish(tx, {
      type: 'application.moved',
      subject: pairSubject(application),
      actor,
      data: { application, from, to: stage, isImplied },
    });
  }

  /** Their locked shortlist entry, which is made if their new stage needs one. */
  private async listingFor(
    tx: EntityManager,
    { id: applicationId, candidateId, jobRoleId, stage, isShortlisted }: Application,
    actor: Actor,
  ): Promise<Match | undefined> {
    if (!isShortlisted) {
      if (!needsShortlisting(stage)) return undefined;
      await this.matches.create({ candidateId, jobRoleId, applicationId }, actor, tx);
    }
    const { id } = await tx.findOneByOrFail(Match, { candidateId, jobRoleId });
    const match = await lockMatch(tx, id);
    if (match.sharedAt && isBeforeClient(stage))
      throw new ConflictException(
        `${match.jobRole.clientCompany.companyName} can see ${match.candidate.fullName}. To go back before Presented, take them off the shortlist.`,
      );
    return match;
  }

  private async lockPairs(tx: EntityManager, pairs: Pair[]) {
    await lockRoles(tx, [...new Set(pairs.map(({ jobRoleId }) => jobRoleId))]);
    await lockIds(
      tx,
      'candidates',
      pairs.map(({ candidateId }) => candidateId),
    );
  }
}
