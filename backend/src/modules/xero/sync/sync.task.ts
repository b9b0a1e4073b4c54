import { Injectable, Logger } from '@nestjs/common';
import { EntityManager, LessThanOrEqual } from 'typeorm';
import { Scheduled, ScheduledTask } from '../../../core/tasks/scheduled-task.js';
import { OnTask } from '../../../core/tasks/task-handlers.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { NO_RECORD, type Task } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import { messageOf } from '../../../platform/config/startup-error.js';
import { DAY } from '../../../shared/dates.js';
import { Invoice } from '../../invoices/invoice.entity.js';
import { ConnectionHealth } from '../connection/connection-health.js';
import {
  findConnection,
  isReady,
  type ReadyConnection,
  type XeroConnection,
} from '../connection/connection.entity.js';
import {
  Disconnected,
  Limited,
  Refused,
  Unavailable,
  XeroFailure,
} from '../connection/failures.js';
import { TokenKeeper } from '../connection/token-keeper.js';
import { InvoiceSync } from './invoice-sync.js';
import { InvoiceLink } from './link.entities.js';
import { SyncOutcomes } from './outcomes.js';
import { XeroPoller } from './poller.js';
import { SYNC, SyncQueue } from './sync-queue.js';

/** All the background work with Xero. Its lane runs it in one process at a time. */
@Injectable()
export class XeroSyncTask extends ScheduledTask {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly health: ConnectionHealth,
    private readonly invoices: InvoiceSync,
    private readonly outcomes: SyncOutcomes,
    private readonly poller: XeroPoller,
    private readonly queue: SyncQueue,
    private readonly tasks: TaskQueue,
    private readonly tokens: TokenKeeper,
  ) {
    super();
  }

  @Scheduled()
  async queueDue(): Promise<void> {
    if (await this.nextStep()) await this.tasks.add(this.db, SYNC, [{ id: NO_RECORD }]);
  }

  @OnTask(SYNC)
  async sync({ signal }: Task): Promise<void> {
    try {
      for (let step; !signal.aborted && (step = await this.nextStep());) {
        await step();
        await this.health.worked();
      }
    } catch (error) {
      if (error instanceof Limited || error instanceof Disconnected) return;
      if (!(error instanceof XeroFailure)) throw error;
      await this.health.failed(error);
    }
  }

  private async nextStep(): Promise<(() => Promise<unknown>) | undefined> {
    const connection = await findConnection(this.db);
    if (!connection || this.mustWait(connection)) return undefined;
    if (!isReady(connection)) {
      // A refresh token lapses after 60 days without use.
      const isIdle = connection.accessExpiresAt < this.clock.in(-DAY);
      return isIdle ? () => this.tokens.accessToken() : undefined;
    }
    await this.queue.addNew(this.db, connection);
    const now = this.clock.now();
    const link = await this.db.findOne(InvoiceLink, {
      where: { tenantId: connection.tenantId, dueAt: LessThanOrEqual(now) },
      order: { invoiceId: 'ASC' },
    });
    if (link) return () => this.syncInvoice(connection, link);
    const isPollDue = !connection.nextPollAt || connection.nextPollAt <= now;
    return isPollDue ? () => this.poller.poll(connection) : undefined;
  }

  private mustWait({ limitedUntil, retryAt }: XeroConnection) {
    return [limitedUntil, retryAt].some((time) => time && time > this.clock.now());
  }

  private async syncInvoice(connection: ReadyConnection, link: InvoiceLink) {
    const invoice = await this.db.findOneByOrFail(Invoice, { id: link.invoiceId });
    const pair = { connection, link, invoice };
    try {
      await this.invoices.run(pair);
    } catch (error) {
      if (error instanceof Refused) return this.outcomes.failed(pair, error);
      if (error instanceof Unavailable) await this.outcomes.failed(pair, error);
      if (error instanceof XeroFailure) throw error;
      // One invoice that Firstday cannot handle must not hold up the rest.
      new Logger('Xero').warn(`Invoice ${invoice.id} was not synced: ${messageOf(error)}`);
      return this.outcomes.failed(pair, new Error('Firstday could not finish. Its log says why.'));
    }
    await this.outcomes.succeeded(pair);
  }
}
