import type { HistoryRules } from '../../core/activity/history.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { PAYMENT_METHOD } from '../../shared/invoices.js';
import { formatMoney } from '../../shared/money.js';
import { count, invoiceNumberOf } from '../../shared/text.js';
import type { Invoice } from './invoice.entity.js';
import type { Payment } from './payments/payment.entity.js';

const numberIn = ({ invoice }: { invoice: Invoice }) => invoiceNumberOf(invoice);

const describe = ({ kind, amountCents }: Payment) => `a ${kind} of ${formatMoney(amountCents)}`;

function balanceOf({ balanceCents }: Invoice) {
  if (balanceCents === 0) return 'Nothing is owing';
  const amount = formatMoney(Math.abs(balanceCents));
  return balanceCents > 0 ? `${amount} is owing` : `The client is owed ${amount}`;
}

const SOURCES = { staff: '', stripe: ', from Stripe', xero: ', from Xero' };

export const INVOICE_HISTORY: HistoryRules = {
  'invoice.issued': ({ data }) => ({
    kind: 'invoice',
    summary: `Issued ${numberIn(data)} for ${formatMoney(data.invoice.totalCents)}${data.invoice.document.replaces ? `, in place of ${data.invoice.document.replaces}` : ''}`,
    body: data.invoice.document.description,
  }),
  'invoice.paid': ({ data }) => ({
    kind: 'invoice',
    summary: `Marked ${numberIn(data)} paid on ${formatCalendarDate(data.paidOn)}`,
  }),
  'invoice.marked_unpaid': ({ data }) => ({
    kind: 'invoice',
    summary: `Marked ${numberIn(data)} unpaid`,
  }),
  'payment.recorded': ({ data: { invoice, payment } }) => ({
    kind: 'invoice',
    summary: `Recorded ${describe(payment)} on ${invoiceNumberOf(invoice)}${SOURCES[payment.source]}`,
    body: `${[formatCalendarDate(payment.paidOn), payment.method !== 'other' && PAYMENT_METHOD[payment.method], payment.reference].filter(Boolean).join(' · ')}. ${balanceOf(invoice)}.`,
  }),
  'payment.reversed': ({ data: { invoice, payment } }) => ({
    kind: 'invoice',
    summary: `Reversed ${describe(payment)} on ${invoiceNumberOf(invoice)}`,
    body: [payment.reversalReason, `${balanceOf(invoice)}.`].filter(Boolean).join('\n'),
  }),
  'payment.redated': ({ data }) => ({
    kind: 'invoice',
    summary: `Changed the date of ${describe(data.payment)} on ${numberIn(data)} to ${formatCalendarDate(data.payment.paidOn)}`,
  }),
  'credit_note.issued': ({ data: { invoice, creditNote } }) => ({
    kind: 'invoice',
    summary: `Issued credit note ${creditNote.number} for ${formatMoney(creditNote.amountCents)}`,
    body: `${creditNote.reason}\n${balanceOf(invoice)}.`,
  }),
  'credit_note.voided': ({ data: { invoice, creditNote } }) => ({
    kind: 'invoice',
    summary: `Voided credit note ${creditNote.number}`,
    body: `${creditNote.voidReason ?? ''}\n${balanceOf(invoice)}.`,
  }),
  'invoice.left_owing': ({ data }) => ({
    kind: 'invoice',
    summary: `Paused reminders of ${numberIn(data)}, which a refund left owing`,
  }),
  'invoice.voided': ({ data }) => ({
    kind: 'invoice',
    summary: `Voided ${numberIn(data)}`,
    body: data.reason,
  }),
  'invoice.exported_for_xero': ({ data }) => ({
    kind: 'exported',
    summary: `Exported ${count(data.count, 'invoice')} for Xero`,
  }),
};
