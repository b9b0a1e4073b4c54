import { In } from 'typeorm';
import { calendarDate, formatDateTime } from '../../shared/dates.js';
import { labelled } from '../../shared/facts.js';
import { formatMoney } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import type { Invoice } from '../invoices/invoice.entity.js';
import { describeAccount } from './stripe.history.js';

const SETTINGS = '/admin/settings?tab=stripe';

const sumOn = (invoice: Invoice, { amountCents }: { amountCents: number }) =>
  `${formatMoney(amountCents)} for ${invoiceNumberOf(invoice)} (${invoice.document.buyer.name})`;

const closing = (cause: string) => ({
  closesWhere: { alertType: In(['stripe_failed', 'stripe_payment']), cause },
});
const failingCause = ({ id }: { id: number }) => `stripe account ${id}`;
const unpaidCause = ({ id }: Invoice) => `stripe payment of invoice ${id}`;
const closeUnpaid = ({ data }: { data: { invoice: Invoice } }) =>
  closing(unpaidCause(data.invoice));

export const STRIPE_ALERTS: AlertRules = {
  'stripe.connected': ({ actor, data: { before, after } }) => [
    ...[after, before ?? after].map((account) => closing(failingCause(account))),
    {
      alertType: 'stripe_changed',
      message: `${actor.name} ${before?.id === after.id ? 'replaced the key of' : before ? 'changed' : 'connected'} the Stripe account that clients pay into. Check it if you did not expect this.`,
      facts: labelled({
        Now: describeAccount(after),
        Before: before?.id === after.id ? null : before && describeAccount(before),
      }),
    },
  ],
  'stripe.disconnected': ({ actor, data: { before } }) => [
    closing(failingCause(before)),
    {
      alertType: 'stripe_changed',
      message: `${actor.name} disconnected Stripe, so clients can no longer pay online.`,
      facts: labelled({ Before: describeAccount(before) }),
    },
  ],
  'stripe.failing': ({ data: { account, reason } }) => ({
    alertType: 'stripe_failed',
    message: 'Stripe cannot be asked about payments',
    cause: failingCause(account),
    path: SETTINGS,
    facts: labelled({
      Account: describeAccount(account),
      Reason: reason,
      Meanwhile: 'Clients may be unable to pay online. What they have paid is recorded afterwards.',
    }),
  }),
  'stripe.recovered': ({ data }) => closing(failingCause(data)),

  'stripe.checkout_refused': ({ data: { invoice, reason } }, { now }) => ({
    alertType: 'stripe_payment',
    occasion: `stripe refused invoice ${invoice.id} on ${calendarDate(now, 'UTC')}`,
    message: `${invoice.document.buyer.name} could not pay ${invoiceNumberOf(invoice)} online, as Stripe refused`,
    cause: unpaidCause(invoice),
    facts: labelled({ Reason: reason }),
  }),
  'stripe.debit_failed': ({ data: { invoice, checkout } }) => ({
    alertType: 'stripe_payment',
    message: `A bank debit of ${sumOn(invoice, checkout)} failed`,
    cause: unpaidCause(invoice),
  }),
  'stripe.debit_started': closeUnpaid,
  'invoice.paid': closeUnpaid,
  'invoice.voided': closeUnpaid,

  'stripe.refund_changed': ({ data }) =>
    data.outcome === 'kept'
      ? {
          alertType: 'stripe_payment',
          message: `A refund of ${sumOn(data.invoice, data)} failed or was cancelled, so you still have the money`,
          facts: labelled({ 'In Stripe': data.id }),
        }
      : undefined,
  'stripe.dispute_changed': async ({ data }, { timeZone }) => {
    const { invoice, id, outcome, respondBy } = data;
    const cause = `stripe dispute ${id}`;
    if (outcome === 'kept') return closing(cause);
    const isOpen = outcome === 'pending';
    return [
      closing(cause),
      {
        alertType: 'stripe_payment',
        message: isOpen
          ? `A payment of ${sumOn(invoice, data)} is disputed. Answer it in Stripe.`
          : `A dispute of ${sumOn(invoice, data)} was lost, and the money has gone back`,
        cause,
        facts: labelled({
          'Answer by': isOpen && respondBy ? formatDateTime(respondBy, await timeZone()) : null,
          'In Stripe': id,
        }),
      },
    ];
  },
  'stripe.lost_track': ({ data: { invoice, checkout, reason } }) => ({
    alertType: 'stripe_payment',
    message: `A payment of ${sumOn(invoice, checkout)} can no longer be followed. Look it up in Stripe, and record any money that moved.`,
    facts: labelled({ Reason: reason, 'In Stripe': checkout.intentId ?? checkout.sessionId }),
  }),
  'stripe.stray_payment': ({ data: { sessionId, intentId, number, amountCents } }) => ({
    alertType: 'stripe_payment',
    occasion: `stripe session ${sessionId}`,
    message: `Stripe has a payment of ${formatMoney(amountCents)} for ${number ?? 'an invoice'}, which is not the same invoice here. It may have been issued after a backup that was restored. Look it up in Stripe, and record it by hand.`,
    path: '/admin/invoices',
    facts: labelled({ 'In Stripe': intentId ?? sessionId }),
  }),
};
