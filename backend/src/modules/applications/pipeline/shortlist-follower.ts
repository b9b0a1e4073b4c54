import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { needsShortlisting, type Stage } from '../../../shared/pipeline.js';
import { excerpt } from '../../../shared/text.js';
import { Match } from '../../shortlists/match.entity.js';
import { Application } from '../application.entity.js';
import { stageFor } from './stage-rules.js';
import { type Pair, StagesService } from './stages.service.js';

const CLIENT_SAID_NO = 'The client said no';

const clientSaidNo = (why: string | null) =>
  why ? `${CLIENT_SAID_NO}. ${excerpt(why, 150)}` : CLIENT_SAID_NO;

/** Keeps the stage in step with whatever staff or the client do on the shortlist. */
@Injectable()
export class ShortlistFollower {
  constructor(private readonly stages: StagesService) {}

  @OnEvent('shortlist.added')
  async added(tx: EntityManager, { actor, data }: DomainEvent<'shortlist.added'>): Promise<void> {
    const { candidateId, jobRoleId } = data.match;
    const joining = { candidateId, jobRoleId, source: 'pool', stage: 'screened' } as const;
    const application = await this.stages.add(tx, joining, actor, { isImplied: true });
    if (!needsShortlisting(application.stage))
      await this.stages.set(tx, application, 'screened', actor, { isImplied: true });
  }

  @OnEvent('shortlist.moved', 'shortlist.shared')
  async changed(
    tx: EntityManager,
    { actor, data }: DomainEvent<'shortlist.moved' | 'shortlist.shared'>,
  ): Promise<void> {
    await this.agree(tx, data.match.id, actor);
  }

  @OnEvent('interview.confirmed', 'interview.changed', 'interview.cancelled')
  async interviewChanged(
    tx: EntityManager,
    {
      actor,
      data,
    }: DomainEvent<'interview.confirmed' | 'interview.changed' | 'interview.cancelled'>,
  ): Promise<void> {
    await this.agree(tx, data.interview.matchId, actor);
  }

  @OnEvent('shortlist.rejection_explained')
  async explained(
    tx: EntityManager,
    { data: { match } }: DomainEvent<'shortlist.rejection_explained'>,
  ): Promise<void> {
    const application = await this.stages.current(tx, match);
    // A reason of staff's own stands.
    if (
      application?.stage === 'rejected' &&
      (application.rejectionReason ?? CLIENT_SAID_NO).startsWith(CLIENT_SAID_NO)
    )
      await tx.update(Application, application.id, {
        rejectionReason: clientSaidNo(match.rejectionReason),
      });
  }

  @OnEvent('offer.made')
  async offered(tx: EntityManager, { actor, data }: DomainEvent<'offer.made'>): Promise<void> {
    await this.follow(tx, data.match, actor, () => 'offer');
  }

  /** Another offer may follow, so it is for staff to say that they are out. */
  @OnEvent('offer.declined', 'offer.withdrawn')
  async offerEnded(
    tx: EntityManager,
    { actor, data }: DomainEvent<'offer.declined' | 'offer.withdrawn'>,
  ): Promise<void> {
    const listing = { status: data.match.status, isShared: true };
    await this.follow(tx, data.match, actor, (stage) =>
      stage === 'offer' ? stageFor(listing, 'interviewing') : stage,
    );
  }

  @OnEvent('shortlist.removed')
  async removed(
    tx: EntityManager,
    { actor, data }: DomainEvent<'shortlist.removed'>,
  ): Promise<void> {
    await this.follow(tx, data.match, actor, (stage) =>
      needsShortlisting(stage) ? 'screened' : stage,
    );
  }

  /** A hire who never started was not turned down, and is owed no mail that says so. */
  @OnEvent('placement.withdrawn')
  async neverStarted(
    tx: EntityManager,
    { actor, data }: DomainEvent<'placement.withdrawn'>,
  ): Promise<void> {
    const { candidateId, jobRoleId } = data.placement;
    if (candidateId === null) return;
    await this.follow(tx, { candidateId, jobRoleId }, actor, (stage) =>
      stage === 'hired' ? 'withdrawn' : stage,
    );
  }

  private async agree(tx: EntityManager, matchId: number, actor: Actor) {
    const match = await tx.findOneOrFail(Match, {
      select: {
        id: true,
        candidateId: true,
        jobRoleId: true,
        status: true,
        sharedAt: true,
        rejectionReason: true,
      },
      where: { id: matchId },
    });
    const listing = { status: match.status, isShared: match.sharedAt !== null };
    await this.follow(tx, match, actor, (stage) => stageFor(listing, stage), match.rejectionReason);
  }

  private async follow(
    tx: EntityManager,
    pair: Pair,
    actor: Actor,
    next: (stage: Stage) => Stage,
    why: string | null = null,
  ) {
    const application = await this.stages.current(tx, pair);
    if (!application) return;
    const reason = actor.type === 'client' || why ? clientSaidNo(why) : null;
    await this.stages.set(tx, application, next(application.stage), actor, {
      reason,
      isImplied: true,
    });
  }
}
