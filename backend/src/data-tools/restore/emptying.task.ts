import { Injectable } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { DeletedRecord } from '../../core/bin/bin.entities.js';
import { AT_A_TIME, Bin } from '../../core/bin/bin.service.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { Scheduled, ScheduledTask } from '../../core/tasks/scheduled-task.js';
import { OnTask } from '../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../core/tasks/task-queue.js';
import { defineTask, NO_RECORD } from '../../core/tasks/task.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { RESTORE_DAYS } from '../../shared/bin.js';
import { IDENTITY_KINDS } from '../../shared/checks.js';
import { DAY } from '../../shared/dates.js';

const EMPTY_BIN = defineTask({ name: 'bin.empty', label: 'Removing deleted records for good' });

/** Removes records whose time in the bin is up, and old identity documents from those that stay. */
@Injectable()
export class EmptyingTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly bin: Bin,
    private readonly clock: Clock,
    private readonly settings: SettingsService,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    const due = [...(await this.expired(this.db)), ...(await this.oldDocuments(this.db))];
    if (due.length > 0) await this.tasks.add(this.db, EMPTY_BIN, [{ id: NO_RECORD }]);
  }

  /** A transaction for each part, so that staff who are deleting or restoring wait for only one. */
  @OnTask(EMPTY_BIN)
  async empty(): Promise<void> {
    const removePart = async (tx: EntityManager) => {
      const contents = await this.bin.lock(tx);
      await contents.drop(await this.oldDocuments(tx));
      return contents.destroy(await this.expired(tx));
    };
    let removed;
    do removed = await inTransaction(this.db, removePart);
    while (removed === AT_A_TIME);
  }

  private async expired(db: EntityManager) {
    const entries = await db.find(DeletedRecord, {
      select: { id: true },
      where: { createdAt: LessThanOrEqual(this.clock.in(-RESTORE_DAYS * DAY)) },
      take: AT_A_TIME,
    });
    return entries.map(({ id }) => id);
  }

  private async oldDocuments(db: EntityManager) {
    const { identityDocumentDays: days } = await this.settings.get('documents', db);
    if (days === null) return [];
    const rows = await db.query<{ id: number }[]>(
      `SELECT id FROM deleted_rows WHERE table_name = 'candidate_documents'
         AND data ->> 'kind' = ANY($1) AND (data ->> 'created_at')::timestamptz <= $2`,
      [IDENTITY_KINDS, this.clock.in(-days * DAY)],
    );
    return rows.map(({ id }) => id);
  }
}
