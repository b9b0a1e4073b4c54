import type { HistoryRules } from '../../core/activity/history.js';
import { formatMoney } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { Invoice } from '../invoices/invoice.entity.js';
import { nameOf } from './connection/accounts.js';
import type { NamedAccount } from './stripe.events.js';

export const describeAccount = (account: NamedAccount): string =>
  `${nameOf(account)}${account.isLive ? '' : ', in test mode'}`;

const sumOn = (invoice: Invoice, { amountCents }: { amountCents: number }) =>
  `${formatMoney(amountCents)} for ${invoiceNumberOf(invoice)}`;

export const STRIPE_HISTORY: HistoryRules = {
  'stripe.connected': ({ data: { before, after } }) => ({
    kind: 'edited',
    summary: before?.id === after.id ? 'Replaced the Stripe key' : 'Connected Stripe',
    body: describeAccount(after),
  }),
  'stripe.disconnected': ({ data }) => ({
    kind: 'edited',
    summary: 'Disconnected Stripe',
    body: describeAccount(data.before),
  }),
  'stripe.signing_secret_set': () => ({
    kind: 'edited',
    summary: 'Set the signing secret of Stripe’s webhook',
  }),
  'stripe.debit_started': ({ data: { invoice, checkout } }) => ({
    kind: 'invoice',
    summary: `A bank debit of ${sumOn(invoice, checkout)} began to clear`,
  }),
  'stripe.debit_failed': ({ data: { invoice, checkout } }) => ({
    kind: 'invoice',
    summary: `A bank debit of ${sumOn(invoice, checkout)} failed`,
  }),
  // The ledger tells of one that succeeds.
  'stripe.refund_changed': ({ data }) =>
    data.outcome === 'taken'
      ? []
      : {
          kind: 'invoice',
          summary: `A refund of ${sumOn(data.invoice, data)} ${data.outcome === 'kept' ? 'did not go through' : 'is pending'}`,
        },
  'stripe.dispute_changed': ({ data }) => ({
    kind: 'invoice',
    summary: `A dispute of ${sumOn(data.invoice, data)} ${{ pending: 'was opened', taken: 'was lost', kept: 'closed in your favour' }[data.outcome]}`,
  }),
  'stripe.lost_track': ({ data: { invoice, checkout, reason } }) => ({
    kind: 'invoice',
    summary: `Could no longer follow a payment of ${sumOn(invoice, checkout)}`,
    body: reason,
  }),
};
