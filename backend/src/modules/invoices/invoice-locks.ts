import type { EntityManager } from 'typeorm';
import { lockRow } from '../../platform/database/editing.js';
import { Invoice } from './invoice.entity.js';

/** Before an invoice is locked, as the history and mail that follow refer to its client. */
export async function lockClientOfInvoice(tx: EntityManager, id: number): Promise<void> {
  await tx.query(
    `SELECT FROM client_companies
     WHERE id = (SELECT client_company_id FROM invoices WHERE id = $1) FOR KEY SHARE`,
    [id],
  );
}

/** Its lock covers its payments and credit notes too. */
export async function lockInvoice(tx: EntityManager, id: number): Promise<Invoice> {
  await lockClientOfInvoice(tx, id);
  return lockRow(tx, Invoice, id, 'invoice');
}
