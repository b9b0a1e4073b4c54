import { type EntityManager, In, IsNull } from 'typeorm';
import { CreditNote } from '../../modules/invoices/credit-notes/credit-note.entity.js';
import type { Invoice } from '../../modules/invoices/invoice.entity.js';
import type { ClientCreditNoteDto } from './pay.dto.js';

/** Reads the credit notes that stand against these invoices, and returns a look-up by invoice. */
export async function creditNotesOf(db: EntityManager, invoices: Invoice[]) {
  const notes = await db.find(CreditNote, {
    where: { invoiceId: In(invoices.map(({ id }) => id)), voidedAt: IsNull() },
    order: { id: 'ASC' },
  });
  return (invoice: Invoice): ClientCreditNoteDto[] =>
    notes
      .filter(({ invoiceId }) => invoiceId === invoice.id)
      .map(({ id, number, amountCents, issuedOn }) => ({
        number,
        amountCents,
        issuedOn,
        pdfUrl: `/api/pay/${invoice.token}/credit-notes/${id}/pdf`,
      }));
}
