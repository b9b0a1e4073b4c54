import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Clock } from '../../../platform/clock.js';
import { inTransaction } from '../../../platform/database/transaction.js';
import { DAY, MINUTE } from '../../../shared/dates.js';
import { INVOICE_NUMBER } from '../../invoices/invoices.list.js';
import { type ReadyConnection, XeroConnection } from '../connection/connection.entity.js';
import type { XeroInvoice, XeroPayment } from '../connection/shapes.js';
import { XeroApi } from '../connection/xero-api.js';
import { fingerprintOf } from './documents.js';
import { INVOICES_AND_LINKS } from './holds.js';
import { SyncQueue } from './sync-queue.js';

/** Two calls each time are 288 a day, of the 1,000 that Xero's smallest tier allows. */
export const POLL_EVERY = 10 * MINUTE;
/** For a change that was stamped before the last poll and stored after it. */
const OVERLAP = 5 * MINUTE;

/** Finds the invoices that have changed in Xero, and marks them to be compared. */
@Injectable()
export class XeroPoller {
  constructor(
    private readonly db: EntityManager,
    private readonly api: XeroApi,
    private readonly clock: Clock,
    private readonly queue: SyncQueue,
  ) {}

  async poll({ tenantId, polledAt, readAllAt }: ReadyConnection): Promise<void> {
    const since = polledAt ? new Date(polledAt.getTime() - OVERLAP) : undefined;
    // Xero does not stamp every change, so once a day all are read.
    const readsAll = !readAllAt || readAllAt <= this.clock.in(-DAY);
    let began: Date | undefined;

    // In order of id, so that a change during the reading moves no invoice to an earlier page.
    const query = { where: await this.ourSpan(), order: 'InvoiceID' };
    for await (const page of this.api.pages(
      tenantId,
      'Invoices',
      query,
      readsAll ? undefined : since,
    )) {
      began ??= page.at;
      await this.mark(tenantId, await this.changedInvoices(tenantId, page.items));
    }
    // Those of an earlier time came with their invoices.
    if (since) {
      for await (const page of this.api.pages(tenantId, 'Payments', { order: 'PaymentID' }, since))
        await this.mark(tenantId, await this.changedPayments(tenantId, page.items));
    }
    await this.db.update(
      XeroConnection,
      { tenantId },
      {
        polledAt: began,
        nextPollAt: this.clock.in(POLL_EVERY),
        ...(readsAll && { readAllAt: this.clock.now() }),
      },
    );
  }

  /** Sales invoices, from the year of Firstday's first. */
  private async ourSpan() {
    const [{ year }] = await this.db.query<[{ year: number | null }]>(
      'SELECT extract(year FROM min(issued_on))::integer AS year FROM invoices',
    );
    return `Type=="ACCREC" AND Date>=DateTime(${year ?? this.clock.now().getUTCFullYear()},01,01)`;
  }

  /** Linked ones that are not as they were, and any others of which Xero may now have a copy. */
  private changedInvoices(tenantId: string, invoices: XeroInvoice[]) {
    const seen = `WITH seen AS (SELECT * FROM unnest($2::text[], $3::text[], $4::text[], $5::numeric[])
      AS seen (id, fingerprint, number, total))`;
    return this.db.query<{ id: number }[]>(
      `${seen} SELECT link.invoice_id AS id FROM xero_invoices link JOIN seen ON seen.id = link.xero_id
       WHERE link.tenant_id = $1 AND link.fingerprint IS DISTINCT FROM seen.fingerprint
       UNION SELECT row.id FROM ${INVOICES_AND_LINKS} JOIN seen ON seen.number = ${INVOICE_NUMBER}
       WHERE (link.xero_id IS NULL OR link.xero_id <> seen.id AND link.xero_status IN ('VOIDED', 'DELETED'))
         AND round(seen.total * 100) = row.total_cents`,
      [
        tenantId,
        invoices.map(({ InvoiceID }) => InvoiceID),
        invoices.map(fingerprintOf),
        invoices.map(({ InvoiceNumber, Status }) => (Status === 'DELETED' ? null : InvoiceNumber)),
        invoices.map(({ Total }) => Total),
      ],
    );
  }

  /** Those with a payment or a refund that is new, or newly deleted. */
  private changedPayments(tenantId: string, payments: XeroPayment[]) {
    return this.db.query<{ id: number }[]>(
      `SELECT DISTINCT link.invoice_id AS id
       FROM unnest($2::text[], $3::text[], $4::boolean[]) AS seen (id, document_id, is_deleted)
       JOIN (SELECT id AS link_id, xero_id FROM xero_invoices
         UNION ALL SELECT link_id, xero_id FROM xero_credit_notes) document ON document.xero_id = seen.document_id
       JOIN xero_invoices link ON link.id = document.link_id AND link.tenant_id = $1
       WHERE seen.is_deleted = EXISTS (SELECT FROM xero_payments WHERE link_id = link.id AND xero_id = seen.id)`,
      [
        tenantId,
        payments.map(({ PaymentID }) => PaymentID),
        payments.map(({ Invoice, CreditNote }) => CreditNote?.CreditNoteID ?? Invoice?.InvoiceID),
        payments.map(({ Status }) => Status === 'DELETED'),
      ],
    );
  }

  private async mark(tenantId: string, invoices: { id: number }[]) {
    const ids = invoices.map(({ id }) => id);
    if (ids.length > 0) await inTransaction(this.db, (tx) => this.queue.add(tx, tenantId, ids));
  }
}
