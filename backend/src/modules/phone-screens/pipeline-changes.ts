import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { OnEvent } from '../../core/events/event-bus.js';
import type { DomainEvent } from '../../core/events/event.js';
import { awaitsScreen } from '../../shared/phone-screens.js';
import type { Stage } from '../../shared/pipeline.js';
import { hasEnded } from '../jobs/role-rules.js';
import { CallBack } from './call-back.entity.js';
import { CallBacksService } from './call-backs.service.js';
import { PhoneScreen } from './phone-screen.entity.js';
import { PhoneScreensService } from './phone-screens.service.js';

const CALLED_BACK_IN_ROLE = `SELECT application.id FROM call_backs
  JOIN applications application ON application.id = application_id
  WHERE job_role_id = $1 ORDER BY candidate_id`;

const EARLIER_AND_CURRENT = `SELECT earlier.id AS "earlierId", current.id AS "currentId", current.stage
  FROM applications earlier JOIN applications current USING (candidate_id, job_role_id)
  WHERE candidate_id = $1 AND current.is_current AND NOT earlier.is_current ORDER BY earlier.id DESC`;

/** Keeps screens and call-backs in step with what is done to an application, its role or its candidate. */
@Injectable()
export class PipelineChanges {
  constructor(
    private readonly callBacks: CallBacksService,
    private readonly screens: PhoneScreensService,
  ) {}

  @OnEvent('application.moved')
  async atMove(tx: EntityManager, { actor, data }: DomainEvent<'application.moved'>) {
    const { application } = data;
    // A screen that was never finished still gives up its pay and notice.
    if (actor.type === 'staff') await this.screens.copyToCandidate(tx, application, actor);
    if (awaitsScreen(application.stage) && !hasEnded(application.jobRole.status))
      await this.callBacks.reopenAfterMove(tx, application.id, actor);
    else await this.callBacks.close(tx, application.id, actor, true);
  }

  @OnEvent('application.deleting')
  async atDeletion(tx: EntityManager, { actor, data }: DomainEvent<'application.deleting'>) {
    await this.callBacks.close(tx, data.id, actor);
  }

  @OnEvent('role.ended', 'role.deleting')
  async atEnd(tx: EntityManager, { actor, data }: DomainEvent<'role.ended' | 'role.deleting'>) {
    for (const { id } of await tx.query<{ id: number }[]>(CALLED_BACK_IN_ROLE, [data.role.id]))
      await this.callBacks.close(tx, id, actor);
  }

  /** The application that stays current takes a screen or a call-back that it lacks. */
  @OnEvent('record.merged')
  async atMerge(tx: EntityManager, { subject, actor }: DomainEvent<'record.merged'>) {
    if (subject?.type !== 'candidate') return;
    type Pair = { earlierId: number; currentId: number; stage: Stage };
    const pairs = await tx.query<Pair[]>(EARLIER_AND_CURRENT, [subject.id]);
    for (const { earlierId, currentId, stage } of pairs) {
      const [from, to] = [{ applicationId: earlierId }, { applicationId: currentId }];
      if (!(await tx.existsBy(PhoneScreen, to))) await tx.update(PhoneScreen, from, to);
      if (!awaitsScreen(stage)) await this.callBacks.close(tx, currentId, actor);
      if (!(await this.callBacks.open(tx, earlierId))) continue;
      if (awaitsScreen(stage) && !(await this.callBacks.open(tx, currentId))) {
        await tx.delete(CallBack, to);
        await tx.update(CallBack, from, to);
      } else await this.callBacks.close(tx, earlierId, actor);
    }
  }
}
