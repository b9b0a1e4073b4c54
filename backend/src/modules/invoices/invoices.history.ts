import type { HistoryRules } from '../../core/activity/history.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { formatMoney } from '../../shared/money.js';
import { count, invoiceNumberOf } from '../../shared/text.js';
import type { Invoice } from './invoice.entity.js';

const numberIn = ({ invoice }: { invoice: Invoice }) => invoiceNumberOf(invoice.number);

export const INVOICE_HISTORY: HistoryRules = {
  'invoice.issued': ({ data }) => ({
    kind: 'invoice',
    summary: `Issued ${numberIn(data)} for ${formatMoney(data.invoice.totalCents)}`,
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
