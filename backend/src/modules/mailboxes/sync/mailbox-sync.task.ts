import { Injectable } from '@nestjs/common';
import { CronExpression } from '@nestjs/schedule';
import { EntityManager, IsNull, LessThanOrEqual } from 'typeorm';
import { MailboxAccess } from '../../../core/mailboxes/mailbox-access.js';
import { MailboxHealth } from '../../../core/mailboxes/mailbox-health.js';
import { Mailbox } from '../../../core/mailboxes/mailbox.entity.js';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, type Retry, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { isAnswering } from '../../../platform/database/availability.js';
import { databaseErrorOf } from '../../../platform/database/violations.js';
import { MINUTE } from '../../../shared/dates.js';
import { MailboxReader } from './mailbox-reader.js';

export const SYNC_MAILBOX = defineTask({
  name: 'mailbox.sync',
  label: 'Reading mailboxes',
  lane: 'mailboxes',
});

/** A server that answers a byte at a time would pass every other time limit. */
const LONGEST_TURN = 5 * MINUTE;

@Injectable()
export class MailboxSyncTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly access: MailboxAccess,
    private readonly health: MailboxHealth,
    private readonly reader: MailboxReader,
    private readonly tasks: TaskQueue,
  ) {
    super();
  }

  @Scheduled({ when: CronExpression.EVERY_30_SECONDS, atStart: true })
  async queueDue(): Promise<void> {
    const where = [{ nextSyncAt: IsNull() }, { nextSyncAt: LessThanOrEqual(this.clock.now()) }];
    await this.tasks.add(
      this.db,
      SYNC_MAILBOX,
      await this.db.find(Mailbox, { select: { id: true }, where }),
    );
  }

  /** A mailbox's trouble goes to its owner. Only the database's is the task's own failure. */
  @OnTask(SYNC_MAILBOX)
  async sync({ id, signal }: Task): Promise<Retry | undefined> {
    const mailbox = await this.db.findOneBy(Mailbox, { id });
    if (!mailbox) return undefined;
    const limit = new AbortController();
    const stop = () => limit.abort();
    const timer = setTimeout(stop, LONGEST_TURN);
    signal.addEventListener('abort', stop);
    try {
      const isCaughtUp = await this.access.withImap(mailbox, limit.signal, (imap) =>
        this.reader.read(imap, mailbox),
      );
      await this.health.worked(mailbox, 'syncError', isCaughtUp);
      return isCaughtUp ? undefined : { retryAt: this.clock.now() };
    } catch (error) {
      if (signal.aborted || !(await this.db.existsBy(Mailbox, { id }))) return undefined;
      if (databaseErrorOf(error).code ?? !(await isAnswering(this.db))) throw error;
      await this.health.failed(mailbox, 'syncError', error);
      return undefined;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    }
  }
}
