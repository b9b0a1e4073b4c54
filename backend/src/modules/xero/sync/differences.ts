/** Sentences on how Xero's copy of an invoice differs. Firstday's own is never changed to suit. */
import { formatCalendarDate } from '../../../shared/dates.js';
import { formatMoney } from '../../../shared/money.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import type { Invoice } from '../../invoices/invoice.entity.js';
import { centsOf, dayOf, isCancelled, isDraft, type XeroInvoice } from '../connection/shapes.js';
import type { Credit } from './credit-sender.js';
import { dueOn } from './documents.js';

export function differencesOf(
  ours: Invoice,
  theirs: XeroInvoice,
  credits: Credit[],
  reversedCents: number,
): string[] {
  if (isCancelled(theirs))
    return ours.voidedAt ? [] : [`It was ${theirs.Status.toLowerCase()} in Xero, but not here.`];

  const compared: [label: string, there: string | undefined, here: string][] = [
    ['number', theirs.InvoiceNumber, invoiceNumberOf(ours)],
    ['total', formatMoney(centsOf(theirs.Total)), formatMoney(ours.totalCents)],
    ['GST', formatMoney(centsOf(theirs.TotalTax)), formatMoney(ours.gstCents)],
    ['date', formatCalendarDate(dayOf(theirs.Date)), formatCalendarDate(ours.issuedOn)],
    [
      'due date',
      theirs.DueDate && formatCalendarDate(dayOf(theirs.DueDate)),
      formatCalendarDate(dueOn(ours)),
    ],
  ];
  const foreign = (theirs.CreditNotes ?? []).filter(
    ({ CreditNoteID }) => !credits.some((credit) => credit.theirs?.CreditNoteID === CreditNoteID),
  );
  return [
    ...(isDraft(theirs) ? ['It is still to be approved in Xero.'] : []),
    ...compared
      .filter(([, there, here]) => there && there !== here)
      .map(([label, there, here]) => `Its ${label} in Xero is ${there}, not ${here}.`),
    ...foreign.map(
      ({ CreditNoteNumber = 'A credit note', AppliedAmount }) =>
        `${CreditNoteNumber} takes ${formatMoney(centsOf(AppliedAmount))} off it in Xero, but not here.`,
    ),
    ...credits.flatMap((credit) => differenceOfCredit(credit) ?? []),
    ...(reversedCents > 0
      ? [`Xero still has ${formatMoney(reversedCents)} that was reversed here.`]
      : []),
  ];
}

function differenceOfCredit({ ours, theirs }: Credit) {
  if (!theirs || ours.voidedAt) return undefined;
  if (isCancelled(theirs)) return `${ours.number} was voided in Xero, but not here.`;
  const cents = centsOf(theirs.Total);
  if (cents === ours.amountCents) return undefined;
  return `${ours.number} is for ${formatMoney(cents)} in Xero, not ${formatMoney(ours.amountCents)}.`;
}
