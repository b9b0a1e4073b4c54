/** Firstday's invoices and credit notes as Xero takes them, and how to know them there. */
import { calendarDate } from '../../../shared/dates.js';
import { toDollars } from '../../../shared/money.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import type { CreditNote } from '../../invoices/credit-notes/credit-note.entity.js';
import type { Invoice } from '../../invoices/invoice.entity.js';
import { centsOf, dayOf, type XeroInvoice } from '../connection/shapes.js';
import type { Pair } from './pair.js';

export const dueOn = ({ dueAt, document }: Invoice): string =>
  calendarDate(dueAt, document.seller.timeZone);

const accountOf = ({ connection, invoice }: Pair) =>
  invoice.placementId === null ? connection.oneOffAccount : connection.placementAccount;

/** The GST is given, as Xero's own rounding could differ by a cent. `OUTPUT` is GST on Income. */
const oneLine = (description: string, cents: number, gstCents: number, account: string) => ({
  Status: 'AUTHORISED',
  CurrencyCode: 'AUD',
  LineAmountTypes: 'Inclusive',
  LineItems: [
    {
      Description: description,
      Quantity: 1,
      UnitAmount: toDollars(cents),
      TaxType: 'OUTPUT',
      TaxAmount: toDollars(gstCents),
      AccountCode: account,
    },
  ],
});

export function invoiceForXero(pair: Pair, contactId: string) {
  const { document, totalCents, gstCents, issuedOn } = pair.invoice;
  return {
    Type: 'ACCREC',
    InvoiceNumber: invoiceNumberOf(pair.invoice),
    Contact: { ContactID: contactId },
    Date: issuedOn,
    DueDate: dueOn(pair.invoice),
    Reference: document.purchaseOrder ?? document.reference ?? undefined,
    ...oneLine(document.description, totalCents, gstCents, accountOf(pair)),
  };
}

/** It goes to the contact and the account that its invoice has in Xero. */
export const creditNoteForXero = (pair: Pair, note: CreditNote, theirs: XeroInvoice) => ({
  Type: 'ACCRECCREDIT',
  CreditNoteNumber: note.number,
  Contact: { ContactID: theirs.Contact.ContactID },
  Date: note.issuedOn,
  Reference: invoiceNumberOf(pair.invoice),
  ...oneLine(
    note.reason,
    note.amountCents,
    note.gstCents,
    theirs.LineItems?.[0]?.AccountCode ?? accountOf(pair),
  ),
});

/** Xero keeps no angle brackets or repeated spaces in a name. */
export const nameForXero = (name: string): string =>
  name.replace(/[<>]/g, '').replace(/\s+/g, ' ').trim();

/** The CSV file puts an apostrophe before text that a spreadsheet would run. */
const folded = (text = '') => nameForXero(text).replace(/^'/, '').toLowerCase();

export const isSameText = (one: string | undefined, other: string): boolean =>
  folded(one) === folded(other);

export const hasSameFigures = (theirs: XeroInvoice, ours: Invoice): boolean =>
  centsOf(theirs.Total) === ours.totalCents && dayOf(theirs.Date) === ours.issuedOn;

export const hasSameDescription = ({ LineItems = [] }: XeroInvoice, { document }: Invoice) =>
  LineItems.some((line) => isSameText(line.Description, document.description));

export const fingerprintOf = (theirs: XeroInvoice): string =>
  [
    theirs.UpdatedDateUTC,
    theirs.Status,
    theirs.DueDate,
    ...[theirs.Total, theirs.AmountPaid, theirs.AmountCredited].map((one) => centsOf(one)),
  ].join(' ');
