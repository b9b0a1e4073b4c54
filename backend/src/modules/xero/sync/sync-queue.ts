import { Injectable } from '@nestjs/common';
import { Any, type EntityManager, type FindOptionsWhere, IsNull, Not } from 'typeorm';
import { OnEvent } from '../../../core/events/event-bus.js';
import type { DomainEvent } from '../../../core/events/event.js';
import { TaskQueue } from '../../../core/tasks/task-queue.js';
import { defineTask, NO_RECORD } from '../../../core/tasks/task.js';
import { Clock } from '../../../platform/clock.js';
import {
  findConnection,
  isReady,
  type ReadyConnection,
  THE_CONNECTION,
  XeroConnection,
} from '../connection/connection.entity.js';
import { InvoiceLink } from './link.entities.js';

export const SYNC = defineTask({ name: 'xero.sync', label: 'Syncing with Xero', lane: 'xero' });

const CHANGES = [
  'invoice.issued',
  'invoice.voided',
  'credit_note.issued',
  'credit_note.voided',
  'payment.reversed',
] as const;

/** Marks the invoices that are to be compared with Xero, and queues the one task that does it. */
@Injectable()
export class SyncQueue {
  constructor(
    private readonly clock: Clock,
    private readonly tasks: TaskQueue,
  ) {}

  /** It is marked while Xero is disconnected too, so that connecting again catches up. */
  @OnEvent(...CHANGES)
  async onChange(
    tx: EntityManager,
    { data }: DomainEvent<(typeof CHANGES)[number]>,
  ): Promise<void> {
    await this.markDue(tx, { invoiceId: data.invoice.id });
    if (isReady(await findConnection(tx))) await this.wake(tx);
  }

  async markDue(tx: EntityManager, which: FindOptionsWhere<InvoiceLink>): Promise<void> {
    await tx.update(InvoiceLink, which, { dueAt: this.clock.now(), changes: () => 'changes + 1' });
  }

  /** The same, for invoices that may have no link yet. */
  async add(tx: EntityManager, tenantId: string, invoiceIds: number[]): Promise<void> {
    if (invoiceIds.length === 0) return;
    await tx.query(
      `INSERT INTO xero_invoices (created_at, tenant_id, invoice_id)
       SELECT $1, $2, unnest($3::integer[]) ON CONFLICT DO NOTHING`,
      [this.clock.now(), tenantId, invoiceIds],
    );
    await this.markDue(tx, { tenantId, invoiceId: Any(invoiceIds) });
  }

  /** Links the invoices that have been issued since the last time. */
  async addNew(db: EntityManager, { tenantId, sendsFrom }: ReadyConnection): Promise<void> {
    await db.query(
      `INSERT INTO xero_invoices (created_at, due_at, tenant_id, invoice_id)
       SELECT $1, $1, $2, id FROM invoices row WHERE issued_on >= $3
         AND NOT EXISTS (SELECT FROM xero_invoices WHERE invoice_id = row.id AND tenant_id = $2)
       ON CONFLICT DO NOTHING`,
      [this.clock.now(), tenantId, sendsFrom],
    );
  }

  /** Other accounts or another date may be what these were waiting for. */
  async retryUnsent(tx: EntityManager, tenantId: string): Promise<void> {
    await this.markDue(tx, { tenantId, xeroId: IsNull() });
    await this.markDue(tx, { tenantId, error: Not(IsNull()) });
    await this.resume(tx);
  }

  /** Cuts short the wait after a failure. The rate limit still holds. */
  async resume(tx: EntityManager): Promise<void> {
    await tx.update(XeroConnection, THE_CONNECTION, { retryAt: null });
    await this.wake(tx);
  }

  async wake(tx: EntityManager): Promise<void> {
    await this.tasks.add(tx, SYNC, [{ id: NO_RECORD }]);
    await this.tasks.bringForward(tx, SYNC, [NO_RECORD]);
  }
}
