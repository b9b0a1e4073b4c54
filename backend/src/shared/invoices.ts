/** What the server, the console and the portal agree on about an invoice. */
import type { Tone } from './brand.js';
import type { PaymentTime } from './contract-terms.js';
import { formatCalendarDate, formatDateTime } from './dates.js';

export const INVOICE_STATUS = {
  unpaid: ['Unpaid', 'warning'],
  overdue: ['Overdue', 'danger'],
  paid: ['Paid', 'success'],
  credited: ['Credited', 'neutral'],
  void: ['Void', 'neutral'],
} as const satisfies Record<string, readonly [label: string, tone: Tone]>;

export type InvoiceStatus = keyof typeof INVOICE_STATUS;
export const INVOICE_STATUSES = Object.keys(INVOICE_STATUS) as InvoiceStatus[];

/** Part paid is no status of its own: such an invoice is filtered and chased as an unpaid one. */
export const statusLabelOf = (invoice: {
  status: InvoiceStatus;
  paidCents: number;
}): readonly [label: string, tone: Tone] =>
  invoice.status === 'unpaid' && invoice.paidCents > 0
    ? ['Part paid', 'warning']
    : INVOICE_STATUS[invoice.status];

export const PAYMENT_METHOD = {
  bank_transfer: 'Bank transfer',
  card: 'Card',
  direct_debit: 'Direct debit',
  cash: 'Cash',
  cheque: 'Cheque',
  other: 'Other',
} as const;

export type PaymentMethod = keyof typeof PAYMENT_METHOD;
export const PAYMENT_METHODS = Object.keys(PAYMENT_METHOD) as PaymentMethod[];

export const PAYMENT_KINDS = ['payment', 'refund'] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

export const PAYMENT_SOURCES = ['staff', 'stripe', 'xero'] as const;
export type PaymentSource = (typeof PAYMENT_SOURCES)[number];

export const INVOICE_LIMITS = {
  /** With the longest number, it fits the 18 characters of a bank transfer's reference. */
  prefix: 10,
  nextNumber: 99_999_999,
  description: 500,
  creditReason: 500,
  amountCents: 1_000_000_00,
  paidCents: 10_000_000_00,
};

/** A payment time in days runs to the end of one, so only the date is given. */
export const formatDue = (
  { dueAt, dueOn, paymentTime }: { dueAt: Date | string; dueOn: string; paymentTime: PaymentTime },
  timeZone?: string,
): string =>
  paymentTime.unit === 'days' ? formatCalendarDate(dueOn) : formatDateTime(dueAt, timeZone);

export const payUrlOf = (publicUrl: string, { token }: { token: string }): string =>
  `${publicUrl}/pay/${token}`;
