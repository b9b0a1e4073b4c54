/** Why an invoice is not sent unless staff ask for it. */
import type { EntityManager } from 'typeorm';
import type { ReadyConnection } from '../connection/connection.entity.js';

export const HOLDS = ['exported', 'maybe_exported', 'other_organisation', 'earlier'] as const;
export type Hold = (typeof HOLDS)[number];

/** Each invoice as `row`, with its `link` and `export` if it has them. `$1` is the organisation. */
export const INVOICES_AND_LINKS = `invoices row
  LEFT JOIN xero_invoices link ON link.invoice_id = row.id AND link.tenant_id = $1
  LEFT JOIN xero_exports export ON export.invoice_id = row.id`;

/** `$2` is the first date. */
export const HOLD = `CASE
  WHEN link.is_wanted OR link.sent_at IS NOT NULL OR link.xero_id IS NOT NULL THEN NULL
  WHEN EXISTS (SELECT FROM xero_invoices other WHERE other.invoice_id = row.id AND other.tenant_id <> $1
    AND (other.sent_at IS NOT NULL OR other.xero_id IS NOT NULL)) THEN 'other_organisation'
  WHEN export.is_certain THEN 'exported'
  WHEN NOT export.is_certain THEN 'maybe_exported'
  WHEN row.issued_on < $2 THEN 'earlier' END`;

export async function holdOf(
  db: EntityManager,
  { tenantId, sendsFrom }: ReadyConnection,
  invoiceId: number,
): Promise<Hold | null> {
  const [{ hold }] = await db.query<[{ hold: Hold | null }]>(
    `SELECT ${HOLD} AS hold FROM ${INVOICES_AND_LINKS} WHERE row.id = $3`,
    [tenantId, sendsFrom, invoiceId],
  );
  return hold;
}
