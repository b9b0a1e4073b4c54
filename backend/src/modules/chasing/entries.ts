/** All that has changed a balance, by the day that it counts on. Statements and reports add these up. */
import type { EntityManager } from 'typeorm';

export const ENTRY_KINDS = [
  'invoice',
  'credit_note',
  'payment',
  'refund',
  'credit_note_void',
  'invoice_void',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface Entry {
  kind: EntryKind;
  /** The invoice's, the credit note's or the payment's. */
  id: number;
  invoiceId: number;
  date: string;
  /** What it adds to the balance, so a payment's is below zero. */
  cents: number;
  /** 0 for money. */
  gstCents: number;
}

export const isMoney = ({ kind }: Entry): boolean => kind === 'payment' || kind === 'refund';

const VOIDED_ON = 'greatest(issued_on, (voided_at AT TIME ZONE $1)::date)';

/**
 * `$1` is the agency's time zone. A void is an entry of its own, so that earlier days stay as they
 * were. A reversed payment has none, as that money never moved.
 */
export const ENTRIES = `
  SELECT 'invoice' AS kind, id, id AS invoice_id, issued_on AS day, created_at AS at, total_cents AS cents, gst_cents
    FROM invoices
  UNION ALL SELECT 'invoice_void', id, id, ${VOIDED_ON}, voided_at, -total_cents, -gst_cents
    FROM invoices WHERE voided_at IS NOT NULL
  UNION ALL SELECT 'credit_note', id, invoice_id, issued_on, created_at, -amount_cents, -gst_cents
    FROM credit_notes
  UNION ALL SELECT 'credit_note_void', id, invoice_id, ${VOIDED_ON}, voided_at, amount_cents, gst_cents
    FROM credit_notes WHERE voided_at IS NOT NULL
  UNION ALL SELECT kind, id, invoice_id, paid_on, created_at,
      CASE kind WHEN 'refund' THEN amount_cents ELSE -amount_cents END, 0
    FROM payments WHERE reversed_at IS NULL`;

/** Oldest first, for the invoices whose ids a query gives. Its values start at `$2`. */
export const entriesOf = (
  db: EntityManager,
  timeZone: string,
  invoiceIds: string,
  values: unknown[],
): Promise<Entry[]> =>
  db.query(
    `SELECT kind, id, invoice_id AS "invoiceId", day::text AS date, cents, gst_cents AS "gstCents"
     FROM (${ENTRIES}) entry WHERE invoice_id IN (${invoiceIds})
     ORDER BY day, at, invoice_id, array_position('{${ENTRY_KINDS.join()}}', kind), id`,
    [timeZone, ...values],
  );
