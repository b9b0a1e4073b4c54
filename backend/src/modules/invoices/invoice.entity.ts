import { Check, Column, Entity, ForeignKey, Index, VirtualColumn } from 'typeorm';
import { DeliveryColumn, type DeliveryDto } from '../../core/mail/delivery.js';
import type { LabelledSubject } from '../../core/records/subject.js';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { invoiceOwnerIn } from '../../core/staff/owners.js';
import {
  EditableRow,
  InstantColumn,
  OptionalInteger,
  OptionalText,
} from '../../platform/database/columns.js';
import { DEFAULT_CONTRACT, type PaymentTime } from '../../shared/contract-terms.js';
import { calendarDate } from '../../shared/dates.js';
import { formatDue } from '../../shared/invoices.js';

/** The words on an invoice, as they stood when it was issued. */
export interface InvoiceDocument {
  seller: { name: string; abn: string; contact: string[]; timeZone: string };
  buyer: { name: string; email: string | null; abn?: string | null; tradingAs?: string };
  bank: Record<'accountName' | 'bsb' | 'accountNumber', string>;
  description: string;
  /** The signed proposal. */
  reference: string | null;
  guaranteeEndsOn: string | null;
  purchaseOrder?: string | null;
  paymentTime?: PaymentTime;
  /** The number of the void invoice whose place it takes. */
  replaces?: string | null;
}

/** Another invoice, as this one names it. */
export interface InvoiceName {
  id: number;
  prefix: string;
  number: number;
}

const nameOf = (condition: string) =>
  `SELECT json_build_object('id', other.id, 'prefix', other.prefix, 'number', other.number)
   FROM invoices other WHERE ${condition}`;

/** A message is an invoice's if it carries its PDF. The client is named for the index's sake. */
const mailOf = (template: string) => (row: string) =>
  `mail.client_company_id = ${row}.client_company_id AND mail.attachment_id = ${row}.file_id
   AND mail.template = '${template}'`;

/** A trigger refuses to delete one, or to change anything that is printed on it. */
@Entity('invoices')
@Index(['createdAt', 'id'])
@Index('invoices_void_idx', ['number'], { where: 'voided_at IS NOT NULL' })
@Index(['dueAt'], { where: 'balance_cents > 0' })
@Index('invoices_one_for_each_placement', ['placementId'], {
  unique: true,
  where: 'voided_at IS NULL',
})
@Check('paid_on IS NULL OR voided_at IS NULL')
@Check('invoices_credits_fit', 'credited_cents BETWEEN 0 AND total_cents')
@Check(
  'invoices_balance_adds_up',
  'balance_cents = CASE WHEN voided_at IS NULL THEN total_cents - credited_cents ELSE 0 END - paid_cents',
)
export class Invoice extends EditableRow {
  /** Not the id, as a sequence skips a number whenever a transaction fails. */
  @Column('integer', { unique: true }) number: number;
  @Column('text', { default: 'INV-' }) prefix: string;
  /** Null for a one-off invoice. */
  @OptionalInteger() @ForeignKey('placements') @Index() placementId: number | null;
  @Column('integer', { nullable: true, unique: true }) @ForeignKey('invoices') replacesId:
    number | null;
  /** Opens its pay page. */
  @Column('text', { unique: true }) token: string;
  @Column('text', { nullable: true, unique: true }) idempotencyKey: string | null;
  @Column('integer') @ForeignKey('client_companies') @Index() clientCompanyId: number;

  @Column('date') issuedOn: string;
  @InstantColumn() dueAt: Date;
  @Column('integer') totalCents: number;
  @Column('integer') gstCents: number;
  @Column('jsonb') document: InvoiceDocument;
  @Column('integer') @ForeignKey('stored_files') fileId: number;

  /** The ledger keeps these four, from its payments and credit notes. */
  @Column('integer', { default: 0 }) creditedCents: number;
  /** Less refunds. */
  @Column('integer', { default: 0 }) paidCents: number;
  /** Below zero when the client is owed money. */
  @Column('integer') balanceCents: number;
  /** The day that money settled it. */
  @Column('date', { nullable: true }) paidOn: string | null;

  /** Bank debits that have begun, and may yet fail. */
  @Column('integer', { default: 0 }) clearingCents: number;
  @InstantColumn({ nullable: true }) chasingPausedAt: Date | null;
  /** When staff and webhooks were told, which happens once. */
  @InstantColumn({ nullable: true }) foundOverdueAt: Date | null;
  /** When its latest reminder was written. */
  @InstantColumn({ nullable: true }) remindedAt: Date | null;
  @InstantColumn({ nullable: true }) voidedAt: Date | null;
  @OptionalText() voidReason: string | null;

  @DeliveryColumn(mailOf('invoice')) mail: DeliveryDto | null;
  @DeliveryColumn(mailOf('invoice-reminder')) reminder: DeliveryDto | null;

  @VirtualColumn('json', { query: (row) => nameOf(`other.id = ${row}.replaces_id`) })
  replaces: InvoiceName | null;
  @VirtualColumn('json', { query: (row) => nameOf(`other.replaces_id = ${row}.id`) })
  replacedBy: InvoiceName | null;

  @AssigneeColumn(invoiceOwnerIn) assignee: Assignee | null;
}

export type PrintedInvoice = Pick<
  Invoice,
  'prefix' | 'number' | 'createdAt' | 'issuedOn' | 'dueAt' | 'totalCents' | 'gstCents' | 'document'
>;

/** Older invoices stored no payment time, as there was only one. */
export const dueOf = ({ dueAt, document }: Pick<Invoice, 'dueAt' | 'document'>) => ({
  dueAt,
  dueOn: calendarDate(dueAt, document.seller.timeZone),
  paymentTime: document.paymentTime ?? DEFAULT_CONTRACT.paymentTime,
});

export const dueTextOf = (invoice: Pick<Invoice, 'dueAt' | 'document'>): string =>
  formatDue(dueOf(invoice), invoice.document.seller.timeZone);

/** Its history, alerts and mail show on its client too. */
export const invoiceSubject = ({ id, clientCompanyId, document }: Invoice): LabelledSubject => ({
  type: 'invoice',
  id,
  label: document.buyer.name,
  and: { type: 'client', id: clientCompanyId },
});
