import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { assertFresh, changesTo, saveChanges } from '../../platform/database/editing.js';
import { lockIds } from '../../platform/database/locks.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { assertQuestionsDiscreet } from './advert-edits.js';
import type { JobRole } from './job-role.entity.js';
import { JobsService, roleSubject } from './jobs.service.js';
import { questionsFrom } from './question-rules.js';
import type { QuestionsDto } from './question.dto.js';
import { lockRoles } from './role-locks.js';

@Injectable()
export class QuestionsService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly jobs: JobsService,
  ) {}

  replace(id: number, input: QuestionsDto, actor: Actor, db = this.db): Promise<JobRole> {
    return inTransaction(db, async (tx) => {
      await lockRoles(tx, [id]);
      // Waits for applications in flight, or they would be judged by the old must-haves.
      await lockIds(tx, 'job_roles', [id], 'UPDATE');
      const role = await this.jobs.get(id, tx);
      assertFresh(role, input.updatedAt);
      const questions = questionsFrom(input.questions, role.questions);
      assertQuestionsDiscreet(role, questions);
      if (await saveChanges(tx, role, changesTo(role, { questions }), this.clock.now()))
        await this.events.publish(tx, {
          type: 'advert.questions_changed',
          subject: roleSubject(role),
          actor,
          data: { role },
        });
      return role;
    });
  }
}
