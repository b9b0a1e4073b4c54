import { Injectable } from '@nestjs/common';
import { EntityManager, In, LessThanOrEqual } from 'typeorm';
import { SYSTEM } from '../../../../core/access/actor.js';
import { EventBus } from '../../../../core/events/event-bus.js';
import { SettingsService } from '../../../../core/settings/settings.service.js';
import { Scheduled, ScheduledTask } from '../../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../../core/tasks/task-queue.js';
import { defineTask, type Task } from '../../../../core/tasks/task.js';
import { Clock } from '../../../../platform/clock.js';
import { inTransaction } from '../../../../platform/database/transaction.js';
import { IDENTITY_KINDS, RETENTION } from '../../../../shared/checks.js';
import { DAY } from '../../../../shared/dates.js';
import { candidateSubject } from '../../candidate.entity.js';
import { lockIfStill } from '../candidate-row.js';
import type { DocumentSettingsDto } from './document.dto.js';
import { CandidateDocument } from './document.entity.js';

const REMOVE_DOCUMENT = defineTask({
  name: 'document.remove',
  label: 'Removing old identity documents',
});

@Injectable()
export class RetentionTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  /** The setting, and what each choice for it would remove now. */
  async outlook(): Promise<DocumentSettingsDto> {
    const { identityDocumentDays, updatedAt } = await this.settings.get('documents');
    const choices = [];
    for (const days of RETENTION.keys())
      choices.push({ days, due: await this.db.countBy(CandidateDocument, this.olderThan(days)) });
    const identityDocuments = await this.db.countBy(CandidateDocument, this.olderThan(0));
    return { identityDocumentDays, identityDocuments, choices, updatedAt };
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const { identityDocumentDays: days } = await this.settings.get('documents');
    if (days === null) return;
    const where = this.olderThan(days);
    const due = await this.db.find(CandidateDocument, { select: { id: true }, where });
    await this.tasks.add(this.db, REMOVE_DOCUMENT, due);
  }

  @OnTask(REMOVE_DOCUMENT)
  remove({ id }: Task): Promise<void> {
    return inTransaction(this.db, async (tx) => {
      const { identityDocumentDays: days } = await this.settings.get('documents', tx);
      if (days === null) return;
      const found = await lockIfStill(tx, CandidateDocument, { id, ...this.olderThan(days) });
      if (!found) return;
      const [document, candidate] = found;
      await tx.delete(CandidateDocument, id);
      await this.events.publish(tx, {
        type: 'document.expired',
        subject: candidateSubject(candidate),
        actor: SYSTEM,
        data: { document, days },
      });
    });
  }

  private olderThan(days: number) {
    return { kind: In(IDENTITY_KINDS), createdAt: LessThanOrEqual(this.clock.in(-days * DAY)) };
  }
}
