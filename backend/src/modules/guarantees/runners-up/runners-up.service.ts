import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import type { Actor } from '../../../core/access/actor.js';
import { EventBus, OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { Clock } from '../../../platform/clock.js';
import { saveChanges } from '../../../platform/database/editing.js';
import { notFound } from '../../../platform/http/errors.js';
import type { Application } from '../../applications/application.entity.js';
import { StagesService } from '../../applications/pipeline/stages.service.js';
import { FollowUp } from '../../follow-ups/follow-up.entity.js';
import { JobRole } from '../../jobs/job-role.entity.js';
import { roleSubject } from '../../jobs/jobs.service.js';
import { ownerOfRole } from '../../jobs/owner.js';
import { pairSubject } from '../../jobs/pairing.js';
import { CallBacksService } from '../../phone-screens/call-backs.service.js';
import { PlacementReader } from '../../placements/placement-reader.js';
import { Placement } from '../../placements/placement.entity.js';
import { Match } from '../../shortlists/match.entity.js';
import { findBroughtBack, findEligible } from './finding.js';
import type { RunnerUpDto } from './runner-up.dto.js';
import { RunnerUp } from './runner-up.entity.js';

@Injectable()
export class RunnersUpService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly callBacks: CallBacksService,
    private readonly events: EventBus,
    private readonly placements: PlacementReader,
    private readonly stages: StagesService,
  ) {}

  async list(jobRoleId: number): Promise<RunnerUpDto[]> {
    if (!(await this.db.existsBy(JobRole, { id: jobRoleId }))) throw notFound('job role');
    const isClaimed = await this.db.existsBy(Placement, { jobRoleId, claimedOn: Not(IsNull()) });
    return (isClaimed ? findBroughtBack : findEligible)(this.db, jobRoleId);
  }

  @OnEvent('placement.claim_took_effect')
  async bringBack(
    tx: EntityManager,
    { actor, data: { placement, leftOutIds } }: DomainEvent<'placement.claim_took_effect'>,
  ): Promise<void> {
    const { jobRole, jobRoleId } = placement;
    const find = async () =>
      (await findEligible(tx, jobRoleId)).filter((one) => !leftOutIds.includes(one.candidateId));
    const locked = await this.stages.lock(
      tx,
      (await find()).map(({ applicationId }) => applicationId),
    );
    const plan = { dueOn: await this.placements.today(tx), ownerId: ownerOfRole(jobRole) };
    const people: RunnerUpDto[] = [];
    // Found again, as someone may have been placed elsewhere while their lock was awaited.
    for (const person of await find()) {
      const application = locked.find(({ id }) => id === person.applicationId);
      if (!application) continue;
      const { candidateId, reached, wasTold } = person;
      const createdAt = this.clock.now();
      await tx.insert(RunnerUp, { jobRoleId, candidateId, reached, wasTold, createdAt });
      if (application.stage === 'rejected') await this.returnToCall(tx, application, actor);
      await this.events.publish(tx, {
        type: 'runner_up.brought_back',
        subject: pairSubject(application),
        actor,
        data: { person },
      });
      const why = 'Runner-up: ring about';
      const { id } = await this.callBacks.plan(tx, application, why, plan, actor);
      // One alert covers them all.
      await tx.update(FollowUp, id, { isAlerted: true });
      people.push(person);
    }
    if (people.length > 0)
      await this.events.publish(tx, {
        type: 'runner_up.all_brought_back',
        subject: roleSubject(jobRole),
        actor,
        data: { jobRole, people },
      });
  }

  /**
   * The move stops a turn-down that has yet to leave. They leave the portal until staff present them
   * again, or the client could ask to meet someone who has not been rung.
   */
  private async returnToCall(tx: EntityManager, application: Application, actor: Actor) {
    const { candidateId, jobRoleId } = application;
    const match = await tx.findOneBy(Match, { candidateId, jobRoleId });
    if (match)
      await saveChanges(
        tx,
        match,
        { status: 'matched', sharedAt: null, showsRecord: false, rejectionReason: null },
        this.clock.now(),
      );
    await this.stages.set(tx, application, 'to_call', actor, { isImplied: true });
  }
}
