import type { HistoryRules } from '../../../core/activity/history.js';
import { invoiceNumberOf } from '../../../shared/text.js';
import type { AlertRules } from '../../alerts/alert-rules.js';
import type { Invoice } from '../../invoices/invoice.entity.js';

declare module '../../../core/events/event.js' {
  interface EventData {
    'invoice.chasing_paused': { invoice: Invoice };
    'invoice.chasing_resumed': { invoice: Invoice };
  }
}

export const CHASING_HISTORY: HistoryRules = {
  'invoice.chasing_paused': ({ data }) => ({
    kind: 'invoice',
    summary: `Paused reminders of ${invoiceNumberOf(data.invoice)}`,
  }),
  'invoice.chasing_resumed': ({ data }) => ({
    kind: 'invoice',
    summary: `Resumed reminders of ${invoiceNumberOf(data.invoice)}`,
  }),
};

export const CHASING_ALERTS: AlertRules = {
  'invoice.chasing_resumed': () => ({ closes: ['invoice_reopened'] }),
};
