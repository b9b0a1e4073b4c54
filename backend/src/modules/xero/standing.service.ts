import { ConflictException, Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import type { Actor } from '../../core/access/actor.js';
import { EventBus } from '../../core/events/event-bus.js';
import { Clock } from '../../platform/clock.js';
import { inTransaction } from '../../platform/database/transaction.js';
import { notFound } from '../../platform/http/errors.js';
import { lockInvoice } from '../invoices/invoice-locks.js';
import { IS_VOID } from '../invoices/invoice.dto.js';
import { invoiceSubject } from '../invoices/invoice.entity.js';
import { INVOICE_NUMBER } from '../invoices/invoices.list.js';
import { NOT_CONNECTED } from './connection/choices.service.js';
import {
  findConnection,
  isReady,
  type ReadyConnection,
  XeroConnection,
} from './connection/connection.entity.js';
import type { XeroOverviewDto, XeroStandingDto } from './standing.dto.js';
import { HOLD, holdOf, INVOICES_AND_LINKS } from './sync/holds.js';
import { InvoiceLink } from './sync/link.entities.js';
import { SyncQueue } from './sync/sync-queue.js';

/** One that staff have just retried is waiting again. `$3` is the time. */
const STATE = `CASE
  WHEN $1::text IS NULL THEN 'not_connected'
  WHEN link.due_at <= $3 THEN 'waiting'
  WHEN link.error IS NOT NULL THEN 'failed'
  WHEN link.xero_id IS NOT NULL THEN 'in_xero'
  WHEN row.voided_at IS NOT NULL THEN 'not_sent'
  WHEN ${HOLD} IS NOT NULL THEN 'held'
  ELSE 'waiting' END`;

/** Worked out here, as a refund changes the balance without Xero's being asked. */
const DIFFERENCES = `CASE
  WHEN link.differences = '{}' AND link.xero_status = 'PAID' AND link.due_at IS NULL AND row.balance_cents > 0
    THEN ARRAY['It is paid in Xero, but money is still owing here.']
  ELSE coalesce(link.differences, '{}') END`;

const STANDING = `row.id AS "invoiceId", ${INVOICE_NUMBER} AS number,
  row.document #>> '{buyer,name}' AS "clientName", ${STATE} AS state,
  CASE ${STATE} WHEN 'held' THEN ${HOLD} END AS hold,
  CASE ${STATE} WHEN 'failed' THEN link.error ||
    CASE WHEN link.due_at IS NULL THEN '' ELSE ' Firstday will try again.' END END AS reason,
  ${DIFFERENCES} AS differences, link.xero_status AS "xeroStatus",
  link.checked_at AS "checkedAt",
  (SELECT greatest(sum(CASE payment.kind WHEN 'refund' THEN -1 ELSE 1 END * (payment.amount_cents -
      (SELECT coalesce(sum(amount_cents), 0) FROM xero_payments WHERE link_id = link.id AND payment_id = payment.id))), 0)::integer
    FROM payments payment WHERE payment.invoice_id = row.id
      AND payment.reversed_at IS NULL AND link.xero_id IS NOT NULL) AS "unmatchedCents"`;

const IS_FAILED = `${STATE} = 'failed'`;
const IS_DIFFERING = `${STATE} = 'in_xero' AND ${DIFFERENCES} <> '{}' AND row.balance_cents > 0`;
const IS_HELD = `${STATE} = 'held' AND row.issued_on >= $2`;

const NOTHING = { inXero: 0, waiting: 0, failed: 0, held: 0, differing: 0 };

/** Where each invoice stands with Xero, and what staff can do about it. */
@Injectable()
export class StandingService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly events: EventBus,
    private readonly queue: SyncQueue,
  ) {}

  async of(invoiceId: number): Promise<XeroStandingDto> {
    const connection = await findConnection(this.db);
    const [standing] = await this.db.query<XeroStandingDto[]>(
      `SELECT ${STANDING} FROM ${INVOICES_AND_LINKS} WHERE row.id = $4`,
      [...this.valuesOf(connection), invoiceId],
    );
    if (!standing) throw notFound('invoice');
    if (standing.state !== 'waiting' || !connection) return standing;
    const { limitedUntil, retryAt, lastError } = connection;
    if (limitedUntil && limitedUntil > this.clock.now())
      return { ...standing, reason: 'Xero has had many calls, and has asked Firstday to wait.' };
    // The connection's failure is that of every invoice behind it.
    return retryAt ? { ...standing, state: 'failed', reason: lastError } : standing;
  }

  async overview(): Promise<XeroOverviewDto> {
    const connection = await findConnection(this.db);
    if (!isReady(connection))
      return { ...NOTHING, isConnected: false, stoppedBecause: null, invoices: [] };
    const values = this.valuesOf(connection);
    const countOf = (condition: string) => `(count(*) FILTER (WHERE ${condition}))::integer`;
    const [counts] = await this.db.query<[typeof NOTHING]>(
      `SELECT ${countOf('link.xero_id IS NOT NULL')} AS "inXero",
         ${countOf(`${STATE} = 'waiting'`)} AS waiting, ${countOf(IS_FAILED)} AS failed,
         ${countOf(IS_HELD)} AS held, ${countOf(IS_DIFFERING)} AS differing
       FROM ${INVOICES_AND_LINKS}`,
      values,
    );
    const invoices = await this.db.query<XeroStandingDto[]>(
      `SELECT ${STANDING} FROM ${INVOICES_AND_LINKS}
       WHERE ${IS_FAILED} OR ${IS_DIFFERING} OR ${IS_HELD}
       ORDER BY ${IS_FAILED} DESC, ${IS_HELD}, row.id LIMIT 100`,
      values,
    );
    const stoppedBecause = connection.isReported ? connection.lastError : null;
    return { ...counts, isConnected: true, stoppedBecause, invoices };
  }

  retry(invoiceId: number): Promise<void> {
    return this.whileConnected(async (tx, { tenantId }) => {
      await lockInvoice(tx, invoiceId);
      await this.queue.add(tx, tenantId, [invoiceId]);
    });
  }

  /** It is still looked for first. */
  sendHeld(invoiceId: number, actor: Actor): Promise<void> {
    return this.whileConnected(async (tx, connection) => {
      const invoice = await lockInvoice(tx, invoiceId);
      if (invoice.voidedAt) throw new ConflictException(IS_VOID);
      if (!(await holdOf(tx, connection, invoiceId))) return;
      const { tenantId } = connection;
      await this.queue.add(tx, tenantId, [invoiceId]);
      await tx.update(InvoiceLink, { tenantId, invoiceId }, { isWanted: true, differences: [] });
      const subject = invoiceSubject(invoice);
      await this.events.publish(tx, {
        type: 'xero.invoice_wanted',
        subject,
        actor,
        data: { invoice },
      });
    });
  }

  syncNow(): Promise<void> {
    return this.whileConnected(async (tx, { tenantId }) => {
      await tx.update(XeroConnection, { tenantId }, { nextPollAt: null });
      await this.queue.markDue(tx, { tenantId, error: Not(IsNull()) });
    });
  }

  private whileConnected(work: (tx: EntityManager, connection: ReadyConnection) => Promise<void>) {
    return inTransaction(this.db, async (tx) => {
      const connection = await findConnection(tx);
      if (!isReady(connection)) throw new ConflictException(NOT_CONNECTED);
      await work(tx, connection);
      await this.queue.resume(tx);
    });
  }

  private valuesOf(connection: XeroConnection | null) {
    const { tenantId = null, sendsFrom = null } = isReady(connection) ? connection : {};
    return [tenantId, sendsFrom, this.clock.now()];
  }
}
