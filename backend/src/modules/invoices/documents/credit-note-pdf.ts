import type { NamedBytes } from '../../../platform/files/files.service.js';
import { labelledTexts, type PrintedBrand, Sheet, STYLES } from '../../../platform/pdf/sheet.js';
import { formatCalendarDate, formatDate } from '../../../shared/dates.js';
import { formatMoneyExact } from '../../../shared/money.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import type { CreditNote } from '../credit-notes/credit-note.entity.js';
import type { PrintedInvoice } from '../invoice.entity.js';
import { drawCharge, drawParties, drawVoidNotice } from './parts.js';

type PrintedNote = Pick<
  CreditNote,
  'createdAt' | 'number' | 'issuedOn' | 'amountCents' | 'gstCents' | 'reason' | 'voidedAt'
>;

/** Its parties are its invoice's, as they were printed there. */
export async function renderCreditNote(
  note: PrintedNote,
  invoice: PrintedInvoice,
  brand: PrintedBrand,
): Promise<NamedBytes> {
  const { number, amountCents, gstCents, voidedAt } = note;
  const { document } = invoice;
  const { seller } = document;
  const invoiceNumber = invoiceNumberOf(invoice);
  const title = `${voidedAt ? 'VOID: ' : ''}Adjustment note ${number}`;
  const sheet = new Sheet(
    { Title: title, Author: seller.name, CreationDate: note.createdAt },
    brand,
  );
  sheet.masthead(seller.name, number);
  sheet.y += 26;
  if (voidedAt) {
    const day = formatDate(voidedAt, seller.timeZone);
    drawVoidNotice(sheet, `This credit note was cancelled on ${day}, and no longer applies.`);
  }
  sheet.text('Adjustment note', STYLES.title, 4);
  sheet.text(
    `This credit note lowers the price of tax invoice ${invoiceNumber} by ${formatMoneyExact(amountCents)}, including ${formatMoneyExact(gstCents)} of GST.`,
    STYLES.body,
    14,
  );
  drawParties(sheet, 'Credited to', document);
  sheet.pair(
    labelledTexts('Issue date', formatCalendarDate(note.issuedOn)),
    labelledTexts(
      'Adjusts',
      `Tax invoice ${invoiceNumber}`,
      `${formatMoneyExact(invoice.totalCents)}, issued ${formatCalendarDate(invoice.issuedOn)}`,
      document.purchaseOrder ? `Purchase order ${document.purchaseOrder}` : null,
    ),
  );
  drawCharge(sheet, {
    totalCents: amountCents,
    gstCents,
    texts: [
      [`Reason: ${note.reason}`, STYLES.strong],
      [document.description, STYLES.quiet],
    ],
    labels: ['Decrease before GST', 'Decrease in GST', 'Total credit'],
  });
  const bytes = await sheet.finish(`${title} · ${seller.name} · ABN ${seller.abn}`);
  return { name: `${voidedAt ? 'VOID-' : ''}${number}.pdf`, mediaType: 'application/pdf', bytes };
}
