/** What the server, the console and the portal agree on about an invoice. */
import type { Tone } from './brand.js';

export const INVOICE_STATUS = {
  unpaid: ['Unpaid', 'warning'],
  overdue: ['Overdue', 'danger'],
  paid: ['Paid', 'success'],
  void: ['Void', 'neutral'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type InvoiceStatus = keyof typeof INVOICE_STATUS;
export const INVOICE_STATUSES = Object.keys(INVOICE_STATUS) as InvoiceStatus[];
