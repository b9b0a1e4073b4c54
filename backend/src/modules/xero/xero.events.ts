import type { Invoice } from '../invoices/invoice.entity.js';
import type { Payment } from '../invoices/payments/payment.entity.js';
import type { Step } from './sync/sync-log.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'xero.connected': undefined;
    'xero.disconnected': undefined;
    'xero.organisation_chosen': { name: string };
    'xero.options_chosen': Record<
      'name' | 'placementAccount' | 'oneOffAccount' | 'sendsFrom',
      string
    >;
    /** Xero refuses the connection, or has been away for a while. */
    'xero.stopped': { reason: string; isRefusal: boolean };
    'xero.recovered': undefined;

    /** `number` is an invoice's or a credit note's. */
    'xero.document_synced': { step: Step; number: string };
    /** Staff have asked for one that was held back. */
    'xero.invoice_wanted': { invoice: Invoice };
    'xero.invoice_changed': { invoice: Invoice; differences: string[]; isVoid: boolean };
    'xero.invoice_failed': { invoice: Invoice; reason: string };
    /** None is failing any more. */
    'xero.invoices_recovered': undefined;
    'xero.payment_matched': { invoice: Invoice; payment: Payment };
    /** Xero has deleted its side of a match. */
    'xero.payment_unmatched': { invoice: Invoice; payment: Payment };
  }
}
