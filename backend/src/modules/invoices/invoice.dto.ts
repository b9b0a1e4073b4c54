import { DeliveryDto, willNotArrive } from '../../core/mail/delivery.js';
import { PaymentTimeDto } from '../../core/settings/contract.dto.js';
import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  DateField,
  EditOf,
  IdField,
  NumberField,
  Satisfies,
  TextField,
} from '../../platform/http/fields.js';
import {
  INVOICE_LIMITS,
  INVOICE_STATUSES,
  payUrlOf,
  type InvoiceStatus,
} from '../../shared/invoices.js';
import { invoiceNumberOf } from '../../shared/text.js';
import { IdempotencyKeyField } from './idempotency-key.js';
import { dueOf, type Invoice } from './invoice.entity.js';

export const IS_VOID = 'This invoice is void.';

/** Either a placement, or the client, description and amount of a one-off invoice. */
export class IssueInvoiceDto {
  @IdField({ optional: true, description: 'The placement to invoice again. Send nothing else.' })
  placementId?: number;

  @IdField({ optional: true }) clientCompanyId?: number;

  @TextField('Advertising on a trade job board', {
    optional: true,
    max: INVOICE_LIMITS.description,
  })
  description?: string;

  @NumberField(440_00, {
    optional: true,
    min: 1_00,
    max: INVOICE_LIMITS.amountCents,
    description: 'Including GST.',
  })
  amountCents?: number;

  @TextField('PO-2291', { nullable: true, description: 'The client’s own by default.' })
  purchaseOrder?: string | null;

  @IdField({ optional: true, description: 'The void one-off invoice whose place it takes.' })
  replacesId?: number;

  @IdempotencyKeyField() idempotencyKey?: string;
}

export class PdfQueryDto {
  @ChoiceField(['current', 'original'], {
    optional: true,
    description: 'A void one says so on its page, unless you ask for the original.',
  })
  copy?: 'current' | 'original';
}

class Payment {
  @DateField({
    nullable: true,
    description:
      'A date records a payment of the balance, with no receipt. Null reverses the latest payments, until some is owing.',
  })
  paidOn: string | null;
}

export class UpdateInvoiceDto extends EditOf(Payment) {}

export class VoidInvoiceDto {
  @TextField('Addressed to the wrong company.', { long: true, message: 'Give a reason' })
  reason: string;
}

export class XeroQueryDto {
  @DateField({ optional: true, description: 'The first date of issue.' }) from?: string;
  @DateField({ optional: true, description: 'The last.' }) to?: string;
  @Satisfies(
    (code: string) => /^[a-z\d][\w./-]*$/i.test(code),
    'must be letters and digits, such as 200',
  )
  @TextField('200', {
    optional: true,
    max: 10,
    description: 'Your income account in Xero. 200 by default.',
  })
  accountCode?: string;
}

/** What the client also sees. */
export class ClientInvoiceDto extends RecordDto {
  @ResponseField('INV-0012') number: string;
  @ResponseField('unpaid', { enum: INVOICE_STATUSES }) status: InvoiceStatus;
  @ResponseField('Placement fee: Sam Okafor as Solar Consultant, starting 1 Mar 2027')
  description: string;
  @ResponseField(3500_00) totalCents: number;
  @ResponseField(318_18) gstCents: number;
  @ResponseField(3181_82) netCents: number;
  @ResponseField('2027-03-01', { format: 'date' }) issuedOn: string;
  @ResponseField(EXAMPLE_TIME) dueAt: Date;
  @ResponseField('2027-03-02', { format: 'date', description: 'In the agency’s time zone.' })
  dueOn: string;
  @ResponseField(PaymentTimeDto) paymentTime: PaymentTimeDto;
  @ResponseField('2027-03-02', {
    format: 'date',
    nullable: true,
    description: 'The day of the payment that settled it.',
  })
  paidOn: string | null;
  @ResponseField(500_00) creditedCents: number;
  @ResponseField(1000_00, { description: 'Payments less refunds.' }) paidCents: number;
  @ResponseField(2000_00, {
    description: 'What is still to pay. Below zero, the client is owed money.',
  })
  balanceCents: number;
  @ResponseField(0, { description: 'Bank debits that have begun, and are not yet in `paidCents`.' })
  clearingCents: number;
  @ResponseField('https://example.com/pay/8c1e…', { description: 'It needs no sign-in.' })
  payUrl: string;
}

export class InvoiceDto extends ClientInvoiceDto {
  @ResponseField(4, { nullable: true, description: 'Null for a one-off invoice.' })
  placementId: number | null;
  @ResponseField(11, { nullable: true }) replacesId: number | null;
  @ResponseField('INV-0011', { nullable: true }) replacesNumber: string | null;
  @ResponseField(13, { nullable: true }) replacedById: number | null;
  @ResponseField('INV-0013', { nullable: true }) replacedByNumber: string | null;
  @ResponseField('PO-2291', { nullable: true }) purchaseOrder: string | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) chasingPausedAt: Date | null;
  @ResponseField(2) clientCompanyId: number;
  @ResponseField('Sunward Solar', { description: 'As printed.' }) clientName: string;
  @ResponseField('accounts@example.com', { nullable: true, description: 'As printed.' })
  billingEmail: string | null;
  @ResponseField(DeliveryDto, { nullable: true, description: 'Its latest email.' })
  mail: DeliveryDto | null;
  @ResponseField(DeliveryDto, { nullable: true }) reminder: DeliveryDto | null;
  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'Null if the reminder will not arrive.',
  })
  remindedAt: Date | null;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) voidedAt: Date | null;
  @ResponseField('Addressed to the wrong company.', { nullable: true }) voidReason: string | null;
  @AssignedToField(
    'The bookkeeper. With none or several, its client’s owner, if they may open invoices.',
  )
  assignedTo: number | null;
  @AssignedToNameField() assignedToName: string | null;
}

/** For a query with the parameter `now`. */
export const INVOICE_STATUS_NOW = `(CASE WHEN row.voided_at IS NOT NULL THEN 'void'
  WHEN row.paid_on IS NOT NULL THEN 'paid' WHEN row.balance_cents <= 0 THEN 'credited'
  WHEN row.due_at <= :now THEN 'overdue' ELSE 'unpaid' END)`;

export function statusOf(
  { voidedAt, paidOn, balanceCents, dueAt }: Invoice,
  now: Date,
): InvoiceStatus {
  if (voidedAt) return 'void';
  if (paidOn) return 'paid';
  if (balanceCents <= 0) return 'credited';
  return dueAt <= now ? 'overdue' : 'unpaid';
}

export function toInvoiceDto(invoice: Invoice, now: Date, publicUrl: string) {
  const { document, replaces, replacedBy } = invoice;
  return present(InvoiceDto, {
    ...invoice,
    ...assignment(invoice),
    ...dueOf(invoice),
    number: invoiceNumberOf(invoice),
    status: statusOf(invoice, now),
    payUrl: payUrlOf(publicUrl, invoice),
    replacesNumber: replaces && invoiceNumberOf(replaces),
    replacedById: replacedBy?.id ?? null,
    replacedByNumber: replacedBy && invoiceNumberOf(replacedBy),
    purchaseOrder: document.purchaseOrder ?? null,
    description: document.description,
    remindedAt: willNotArrive(invoice.reminder ?? invoice.mail) ? null : invoice.remindedAt,
    netCents: invoice.totalCents - invoice.gstCents,
    clientName: document.buyer.name,
    billingEmail: document.buyer.email,
  });
}
