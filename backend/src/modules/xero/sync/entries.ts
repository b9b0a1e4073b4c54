/** The money that Xero has against an invoice. */
import type { PaymentKind } from '../../../shared/invoices.js';
import { LIMITS } from '../../../shared/limits.js';
import { excerpt } from '../../../shared/text.js';
import { Unavailable } from '../connection/failures.js';
import {
  centsOf,
  dayOf,
  type XeroCreditNote,
  type XeroInvoice,
  type XeroPayment,
} from '../connection/shapes.js';
import type { Money } from './matching.js';

export interface Entry extends Money {
  xeroId: string;
  kind: PaymentKind;
  reference: string | null;
  /** Money that was paid earlier, and is only now put against this invoice. */
  isAllocation?: boolean;
}

const entryOf = (kind: PaymentKind) => (payment: XeroPayment) => ({
  xeroId: payment.PaymentID,
  kind,
  amountCents: centsOf(payment.Amount),
  paidOn: dayOf(payment.Date),
  reference: payment.Reference ? excerpt(payment.Reference, LIMITS.shortText - 1) : null,
});

const standing = ({ Payments = [] }: { Payments?: XeroPayment[] }) =>
  Payments.filter(({ Status }) => Status !== 'DELETED');

/** An invoice's allocations have no ids of their own, so one that changes counts as another. */
function allocated(list: { id: string; AppliedAmount: number; Date: string }[], reference: string) {
  const ids = list.map(({ id, AppliedAmount }) => `${id}/${centsOf(AppliedAmount)}`);
  return list.map(({ AppliedAmount, Date }, at) => ({
    xeroId: `${ids[at]}/${ids.slice(0, at).filter((id) => id === ids[at]).length}`,
    kind: 'payment' as const,
    amountCents: centsOf(AppliedAmount),
    paidOn: dayOf(Date),
    reference,
    isAllocation: true,
  }));
}

/** Its payments, the overpayments and prepayments allocated to it, and its credit notes' refunds. */
export function entriesOf(invoice: XeroInvoice, credits: XeroCreditNote[]): Entry[] {
  const { Overpayments = [], Prepayments = [] } = invoice;
  const payments = standing(invoice).map(entryOf('payment'));
  // What is missing here would be taken for deleted, and reversed.
  if (payments.reduce((sum, one) => sum + one.amountCents, 0) !== centsOf(invoice.AmountPaid))
    throw new Unavailable('Xero’s answer does not list all of the invoice’s payments.');
  return [
    ...payments,
    ...allocated(
      Overpayments.map((one) => ({ ...one, id: one.OverpaymentID })),
      'From an earlier overpayment',
    ),
    ...allocated(
      Prepayments.map((one) => ({ ...one, id: one.PrepaymentID })),
      'From a prepayment',
    ),
    ...credits.flatMap(standing).map(entryOf('refund')),
  ]
    .filter(({ amountCents }) => amountCents > 0)
    .sort((a, b) => a.paidOn.localeCompare(b.paidOn));
}
