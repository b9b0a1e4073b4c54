import { In } from 'typeorm';
import { labelled } from '../../shared/facts.js';
import { formatMoney } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { AlertRules } from '../alerts/alert-rules.js';
import { Alert, type AlertType } from '../alerts/alert.entity.js';

const closing =
  (...types: AlertType[]) =>
  () => ({ closesWhere: { alertType: In(types) } });

export const XERO_ALERTS: AlertRules = {
  'xero.stopped': ({ data: { reason, isRefusal } }) => ({
    alertType: 'xero_stopped',
    message: 'The connection to Xero has stopped working',
    path: '/admin/settings?tab=xero',
    facts: labelled({
      Reason: reason,
      'What to do': isRefusal
        ? 'Connect it again. What is waiting then goes across, and payments come back.'
        : 'Firstday keeps trying, and catches up once Xero answers.',
    }),
  }),
  'xero.recovered': closing('xero_stopped'),
  'xero.connected': closing('xero_stopped'),
  'xero.disconnected': closing('xero_stopped', 'xero_failed'),
  'xero.organisation_chosen': closing('xero_failed'),

  // One open alert covers them all, as one cause can stop every invoice.
  'xero.invoice_failed': async ({ data: { invoice, reason } }, { tx }) =>
    (await tx.existsBy(Alert, { alertType: 'xero_failed', isDismissed: false }))
      ? undefined
      : {
          alertType: 'xero_failed',
          about: undefined,
          message: `Not everything is reaching Xero, starting with ${invoiceNumberOf(invoice)}`,
          path: '/admin/invoices',
          facts: labelled({
            Reason: reason,
            'What to do': 'The list of invoices shows each one that failed, with a Retry button.',
          }),
        },
  'xero.invoices_recovered': closing('xero_failed'),

  'xero.invoice_changed': ({ data: { invoice, isVoid } }) =>
    isVoid && invoice.balanceCents > 0
      ? {
          alertType: 'xero_voided',
          message: `${invoiceNumberOf(invoice)} to ${invoice.document.buyer.name} was voided in Xero, but ${formatMoney(invoice.balanceCents)} is still owing here. If it is not owed, void it here too.`,
        }
      : undefined,
  'xero.document_synced': ({ data }) =>
    data.step === 'found' ? { closes: ['xero_voided'] } : undefined,
  'invoice.voided': () => ({ closes: ['xero_voided'] }),
  'invoice.paid': () => ({ closes: ['xero_voided'] }),
};
