import { type EntityManager, Any } from 'typeorm';
import { PAYMENT_METHOD } from '../../../shared/invoices.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import { CreditNote } from '../../invoices/credit-notes/credit-note.entity.js';
import type { Invoice } from '../../invoices/invoice.entity.js';
import { Payment } from '../../invoices/payments/payment.entity.js';
import type { Entry } from '../entries.js';
import type { StatementLineDto } from './statement.dto.js';

const byId = <Row extends { id: number }>(rows: Row[]) => new Map(rows.map((row) => [row.id, row]));
const joined = (...parts: unknown[]) => parts.filter(Boolean).join(' · ') || null;

/** Words the entries for the client. Why something was voided is staff's own note, so it is left out. */
export async function linesOf(
  tx: EntityManager,
  entries: Entry[],
  invoices: Invoice[],
  openingCents: number,
): Promise<StatementLineDto[]> {
  const invoicesById = byId(invoices);
  const where = { invoiceId: Any([...invoicesById.keys()]) };
  const notes = byId(await tx.findBy(CreditNote, where));
  const payments = byId(await tx.findBy(Payment, where));

  function wordsOf({ kind, id, invoiceId }: Entry): [title: string, detail: string | null] {
    const invoice = invoicesById.get(invoiceId) as Invoice;
    const number = invoiceNumberOf(invoice);
    if (kind === 'invoice_void') return [`Invoice ${number} cancelled`, null];
    if (kind === 'invoice') {
      const { description, purchaseOrder } = invoice.document;
      const order = purchaseOrder && `Purchase order ${purchaseOrder}`;
      return [`Invoice ${number}`, joined(description, order)];
    }
    if (kind === 'credit_note' || kind === 'credit_note_void') {
      const note = notes.get(id) as CreditNote;
      const title = `Credit note ${note.number}`;
      return kind === 'credit_note' ? [title, note.reason] : [`${title} cancelled`, null];
    }
    const { method, reference } = payments.get(id) as Payment;
    const detail = joined(method !== 'other' && PAYMENT_METHOD[method], reference);
    return [`${kind === 'refund' ? 'Refund' : 'Payment'} on ${number}`, detail];
  }

  let balanceCents = openingCents;
  return entries.map((entry) => {
    const { date, kind, invoiceId, cents } = entry;
    const [title, detail] = wordsOf(entry);
    balanceCents += cents;
    return { date, kind, invoiceId, title, detail, amountCents: cents, balanceCents };
  });
}
