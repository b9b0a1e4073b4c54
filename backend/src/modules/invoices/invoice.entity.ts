import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import { DeliveryColumn, type DeliveryDto } from '../../core/mail/delivery.js';
import type { LabelledSubject } from '../../core/records/subject.js';
import { type Assignee, AssigneeColumn } from '../../core/staff/assignee.js';
import { invoiceOwnerIn } from '../../core/staff/owners.js';
import { EditableRow, InstantColumn, OptionalText } from '../../platform/database/columns.js';

/** The words on an invoice, as they stood when it was issued. */
export interface InvoiceDocument {
  seller: { name: string; abn: string; contact: string[]; timeZone: string };
  buyer: { name: string; email: string | null };
  bank: Record<'accountName' | 'bsb' | 'accountNumber', string>;
  description: string;
  /** The signed proposal. */
  reference: string | null;
  guaranteeEndsOn: string | null;
}

/** A message is an invoice's if it carries its PDF. The client is named for the index's sake. */
const mailOf = (template: string) => (row: string) =>
  `mail.client_company_id = ${row}.client_company_id AND mail.attachment_id = ${row}.file_id
   AND mail.template = '${template}'`;

/** A trigger refuses to delete one, or to change anything that is printed on it. */
@Entity('invoices')
@Index(['createdAt', 'id'])
@Index(['dueAt'], { where: 'paid_on IS NULL AND voided_at IS NULL' })
@Index('invoices_one_for_each_placement', ['placementId'], {
  unique: true,
  where: 'voided_at IS NULL',
})
@Check('paid_on IS NULL OR voided_at IS NULL')
export class Invoice extends EditableRow {
  /** Not the id, as a sequence skips a number whenever a transaction fails. */
  @Column('integer', { unique: true }) number: number;
  @Column('integer') @ForeignKey('placements') @Index() placementId: number;
  @Column('integer') @ForeignKey('client_companies') @Index() clientCompanyId: number;

  @Column('date') issuedOn: string;
  @InstantColumn() dueAt: Date;
  @Column('integer') totalCents: number;
  @Column('integer') gstCents: number;
  @Column('jsonb') document: InvoiceDocument;
  @Column('integer') @ForeignKey('stored_files') fileId: number;

  @Column('date', { nullable: true }) paidOn: string | null;
  @InstantColumn({ nullable: true }) remindedAt: Date | null;
  @InstantColumn({ nullable: true }) voidedAt: Date | null;
  @OptionalText() voidReason: string | null;

  @DeliveryColumn(mailOf('invoice')) mail: DeliveryDto | null;
  @DeliveryColumn(mailOf('invoice-reminder')) reminder: DeliveryDto | null;

  @AssigneeColumn(invoiceOwnerIn) assignee: Assignee | null;
}

export type PrintedInvoice = Pick<
  Invoice,
  'number' | 'createdAt' | 'issuedOn' | 'dueAt' | 'totalCents' | 'gstCents' | 'document'
>;

/** Its history, alerts and mail show on its client too. */
export const invoiceSubject = ({ id, clientCompanyId, document }: Invoice): LabelledSubject => ({
  type: 'invoice',
  id,
  label: document.buyer.name,
  and: { type: 'client', id: clientCompanyId },
});
