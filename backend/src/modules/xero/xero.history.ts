import type { HistoryRules } from '../../core/activity/history.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { formatMoney } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { Invoice } from '../invoices/invoice.entity.js';
import type { Payment } from '../invoices/payments/payment.entity.js';

const paymentIn = ({ invoice, payment }: { invoice: Invoice; payment: Payment }) =>
  `${payment.kind} of ${formatMoney(payment.amountCents)} for ${invoiceNumberOf(invoice)}`;

export const XERO_HISTORY: HistoryRules = {
  'xero.connected': () => ({ kind: 'edited', summary: 'Connected Xero' }),
  'xero.disconnected': () => ({ kind: 'edited', summary: 'Disconnected Xero' }),
  'xero.organisation_chosen': ({ data }) => ({
    kind: 'edited',
    summary: `Chose the Xero organisation ${data.name}`,
  }),
  'xero.options_chosen': ({ data }) => ({
    kind: 'edited',
    summary: `Chose to send invoices to ${data.name} in Xero, from ${formatCalendarDate(data.sendsFrom)}`,
    body: `Placement fees go to account ${data.placementAccount}, and one-off invoices to ${data.oneOffAccount}.`,
  }),
  'xero.document_synced': ({ data: { step, number } }) => ({
    kind: 'invoice',
    summary: {
      sent: `Sent ${number} to Xero`,
      found: `Found ${number} in Xero`,
      voided: `Voided ${number} in Xero`,
    }[step],
  }),
  'xero.invoice_wanted': ({ data }) => ({
    kind: 'invoice',
    summary: `Asked for ${invoiceNumberOf(data.invoice)} to be sent to Xero`,
  }),
  'xero.invoice_changed': ({ data }) => ({
    kind: 'invoice',
    summary: `Found that ${invoiceNumberOf(data.invoice)} differs in Xero`,
    body: data.differences.join('\n'),
  }),
  'xero.invoice_failed': ({ data }) => ({
    kind: 'invoice',
    summary: `Could not sync ${invoiceNumberOf(data.invoice)} with Xero`,
    body: data.reason,
  }),
  'xero.payment_matched': ({ data }) => ({
    kind: 'invoice',
    summary: `Matched the ${paymentIn(data)} with Xero’s, so it counts once`,
  }),
  'xero.payment_unmatched': ({ data }) => ({
    kind: 'invoice',
    summary: `Kept the ${paymentIn(data)}, though its match was deleted in Xero`,
  }),
};
