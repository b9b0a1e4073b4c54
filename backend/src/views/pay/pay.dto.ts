import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';
import { NumberField } from '../../platform/http/fields.js';
import {
  INVOICE_LIMITS,
  INVOICE_STATUSES,
  type InvoiceStatus,
  PAYMENT_METHODS,
  type PaymentMethod,
} from '../../shared/invoices.js';

export class StartCheckoutDto {
  @NumberField(3500_00, {
    optional: true,
    min: 1,
    max: INVOICE_LIMITS.paidCents,
    description: 'The balance that the payer was shown. If it has changed, the response is 409.',
  })
  amountCents?: number;
}

export class CheckoutDto {
  @ResponseField('https://checkout.stripe.com/c/pay/cs_test_example') url: string;
}

export class PayBankDto {
  @ResponseField('Firstday Hiring Pty Ltd') accountName: string;
  @ResponseField('000-000') bsb: string;
  @ResponseField('12345678') accountNumber: string;
  @ResponseField(false, { description: 'The account is not the one printed on the invoice.' })
  hasChanged: boolean;
}

const ENTRY_KINDS = ['payment', 'refund', 'chargeback'] as const;

export class PayEntryDto {
  @ResponseField('payment', { enum: ENTRY_KINDS }) kind: (typeof ENTRY_KINDS)[number];
  @ResponseField(1000_00) amountCents: number;
  @ResponseField('2027-03-02', { format: 'date' }) paidOn: string;
  @ResponseField('card', { enum: PAYMENT_METHODS }) method: PaymentMethod;
}

export class ClientCreditNoteDto {
  @ResponseField('INV-0012-CN1') number: string;
  @ResponseField(500_00) amountCents: number;
  @ResponseField('2027-03-02', { format: 'date' }) issuedOn: string;
  @ResponseField('/api/pay/8c1e…/credit-notes/3/pdf') pdfUrl: string;
}

export class ReplacementDto {
  @ResponseField('INV-0013') number: string;
  @ResponseField('https://example.com/pay/5d0a…') payUrl: string;
}

/** All that the holder of an invoice's link may read. */
export class PayPageDto {
  @ResponseField('Firstday Hiring') sellerName: string;
  @ResponseField('51 824 753 556') sellerAbn: string;
  @ResponseField('Sunward Solar') buyerName: string;
  @ResponseField('INV-0012') number: string;
  @ResponseField('Placement fee: Sam Okafor as Solar Consultant') description: string;
  @ResponseField('PO-2291', { nullable: true }) purchaseOrder: string | null;
  @ResponseField('unpaid', { enum: INVOICE_STATUSES }) status: InvoiceStatus;
  @ResponseField('2027-03-01', { format: 'date' }) issuedOn: string;
  @ResponseField(EXAMPLE_TIME) dueAt: Date;
  @ResponseField('15 Mar 2027', { description: 'As the invoice words it.' }) due: string;
  @ResponseField('2027-03-02', { format: 'date', nullable: true }) paidOn: string | null;

  @ResponseField(3500_00) totalCents: number;
  @ResponseField(318_18) gstCents: number;
  @ResponseField(500_00) creditedCents: number;
  @ResponseField(1000_00, { description: 'Payments less refunds.' }) paidCents: number;
  @ResponseField(2000_00, { description: 'Below zero, the client is owed money.' })
  balanceCents: number;

  @ResponseField(0, { description: 'Bank debits that have yet to succeed or fail.' })
  clearingCents: number;

  @ResponseField(false, { description: 'The last try to pay was a bank debit that failed.' })
  hasFailedDebit: boolean;

  @ResponseField([PayEntryDto], { description: 'Those that stand, oldest first.' })
  payments: PayEntryDto[];

  @ResponseField([ClientCreditNoteDto]) creditNotes: ClientCreditNoteDto[];

  @ResponseField(ReplacementDto, {
    nullable: true,
    description: 'For a void invoice that was issued again to the same client.',
  })
  replacement: ReplacementDto | null;

  @ResponseField(PayBankDto, {
    nullable: true,
    description: 'As they are now. Null unless a payment is invited.',
  })
  bank: PayBankDto | null;

  @ResponseField(true) canPayOnline: boolean;
  @ResponseField(false, { description: 'Stripe is in test mode, where no money moves.' })
  isTest: boolean;
}

export class CheckedPayPageDto extends PayPageDto {
  @ResponseField(true, { description: 'False if Stripe could not be asked.' })
  isConfirmed: boolean;
}
