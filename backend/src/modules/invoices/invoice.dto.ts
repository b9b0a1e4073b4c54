import { DeliveryDto, willNotArrive } from '../../core/mail/delivery.js';
import { AssignedToField, AssignedToNameField, assignment } from '../../core/staff/assignee.js';
import { EXAMPLE_TIME, present, RecordDto, ResponseField } from '../../platform/http/dto.js';
import { DateField, EditOf, IdField, Satisfies, TextField } from '../../platform/http/fields.js';
import { INVOICE_STATUSES, type InvoiceStatus } from '../../shared/invoices.js';
import { invoiceNumberOf } from '../../shared/text.js';
import type { Invoice } from './invoice.entity.js';

export class IssueInvoiceDto {
  @IdField() placementId: number;
}

class Payment {
  @DateField({ nullable: true, description: 'Null marks it unpaid again.' }) paidOn: string | null;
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
  @ResponseField('2027-03-02', { format: 'date', nullable: true }) paidOn: string | null;
}

export class InvoiceDto extends ClientInvoiceDto {
  @ResponseField(4) placementId: number;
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
  WHEN row.paid_on IS NOT NULL THEN 'paid' WHEN row.due_at <= :now THEN 'overdue' ELSE 'unpaid' END)`;

export function toInvoiceDto(invoice: Invoice, now: Date) {
  const { document, voidedAt, paidOn, dueAt } = invoice;
  return present(InvoiceDto, {
    ...invoice,
    ...assignment(invoice),
    number: invoiceNumberOf(invoice.number),
    status: voidedAt ? 'void' : paidOn ? 'paid' : dueAt <= now ? 'overdue' : 'unpaid',
    description: document.description,
    remindedAt: willNotArrive(invoice.reminder ?? invoice.mail) ? null : invoice.remindedAt,
    netCents: invoice.totalCents - invoice.gstCents,
    clientName: document.buyer.name,
    billingEmail: document.buyer.email,
  });
}
