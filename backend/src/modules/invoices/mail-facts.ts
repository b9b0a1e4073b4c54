/** The table of figures in each mail about an invoice. */
import type { BankDetails } from '../../core/settings/bank.dto.js';
import { formatCalendarDate } from '../../shared/dates.js';
import { type Fact, labelled } from '../../shared/facts.js';
import { PAYMENT_METHOD } from '../../shared/invoices.js';
import { formatMoneyExact } from '../../shared/money.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { CreditNote } from './credit-notes/credit-note.entity.js';
import { dueTextOf, type Invoice } from './invoice.entity.js';
import type { Payment } from './payments/payment.entity.js';

const ifAny = (cents: number) => (cents > 0 ? formatMoneyExact(cents) : null);

/** A debit that is on its way must not be paid again. */
const balanceOf = ({ balanceCents, clearingCents }: Invoice) => ({
  'Your debit, still clearing': ifAny(clearingCents),
  'Still to pay': balanceCents < 0 ? null : (ifAny(balanceCents - clearingCents) ?? 'Nothing'),
  'We owe you': ifAny(-balanceCents),
});

/** With today's bank details, as its pay page has: the account on its PDF may have closed. */
export function invoiceFacts(invoice: Invoice, bank: BankDetails): Fact[] {
  const { totalCents, creditedCents, paidCents, balanceCents, document } = invoice;
  const isAsPrinted =
    bank.bsb === document.bank.bsb && bank.accountNumber === document.bank.accountNumber;
  return labelled({
    Amount: `${formatMoneyExact(totalCents)} including GST`,
    Credited: ifAny(creditedCents),
    Paid: ifAny(paidCents),
    ...(balanceCents !== totalCents && balanceOf(invoice)),
    Due: dueTextOf(invoice),
    'Purchase order': document.purchaseOrder,
    'Account name': bank.accountName,
    BSB: bank.bsb,
    'Account number': bank.accountNumber,
    Reference: invoiceNumberOf(invoice),
    Note: isAsPrinted ? null : 'This account differs from the one on the PDF.',
  });
}

export function paymentFacts(invoice: Invoice, payment: Payment): Fact[] {
  const { kind, amountCents, paidOn, method, reference, reversedAt } = payment;
  const noun = kind === 'refund' ? 'refund' : 'payment';
  const label = reversedAt ? `Reversed ${noun}` : kind === 'refund' ? 'Refunded' : 'Received';
  return labelled({
    [label]: formatMoneyExact(amountCents),
    Date: formatCalendarDate(paidOn),
    Method: method === 'other' ? null : PAYMENT_METHOD[method],
    Reference: reference,
    Invoice: `${invoiceNumberOf(invoice)}, ${invoice.voidedAt ? 'which is void' : `for ${formatMoneyExact(invoice.totalCents)}`}`,
    ...balanceOf(invoice),
  });
}

export const failedDebitFacts = (invoice: Invoice, amountCents: number): Fact[] =>
  labelled({
    'Failed debit': formatMoneyExact(amountCents),
    Invoice: `${invoiceNumberOf(invoice)}, for ${formatMoneyExact(invoice.totalCents)}`,
    ...balanceOf(invoice),
  });

export const creditFacts = (invoice: Invoice, note: CreditNote): Fact[] =>
  labelled({
    [note.voidedAt ? 'Cancelled credit' : 'Credit']:
      `${formatMoneyExact(note.amountCents)} including ${formatMoneyExact(note.gstCents)} GST`,
    Reason: note.voidedAt ? null : note.reason,
    Invoice: `${invoiceNumberOf(invoice)}, for ${formatMoneyExact(invoice.totalCents)}`,
    ...balanceOf(invoice),
  });
